title: "`connect` makes a client, and each `request` calls it once and replies with its result"
client: [sdk, guarded]
server: raw
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: greet, inputSchema: {type: object}}]}}
  - call: {tool: greet, arguments: {}}
  - expect: {result: {content: [{type: text, text: hello}]}, handler: {calls: 1}}
