title: A tool that has been removed no longer runs
level: advice
server: high-level
tools:
  - {name: retired, handler: {returns: done}}
  - {name: kept, handler: {returns: done}}
steps:
  - connect
  - call: {tool: retired, arguments: {}}
  - mutate-schema: {tool: retired, remove: true, notify: false}
  - call: {tool: retired, arguments: {}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: kept, arguments: {}}
  - expect: {result: {content: [{text: done}]}}
