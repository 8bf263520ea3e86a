title: Native tools use the release's zod, and the server exits when its input ends
server: high-level
transports: [stdio]
tools:
  - {name: width, native: {typescript: "_tools.mjs:width"}}
  - {name: made, native: {typescript: "_tools.mjs:made"}}
steps:
  - connect
  - list
  - expect:
      tools:
        width: {inputSchema: {properties: {word: {type: string}}}}
        made: {description: Made by a function}
  - call: {tool: width, arguments: {word: four}}
  - expect:
      result: {content: [{text: "4"}]}
      handler: {calls: 1, arguments: {word: 4}}
  - call: {tool: made}
  - expect:
      handler: {calls: 1, arguments: {$$exact: {}}}
  - disconnect
