title: "`serve` starts a server, whose handler sends `handle` and returns what `return` holds"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: greet}]}}
  - call: {tool: greet, arguments: {}}
  - expect: {result: {content: [{type: text, text: hello}]}, handler: {calls: 1}}
