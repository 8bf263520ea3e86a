title: A slow call holds up no other, and each gets its own answer
level: advice
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: slower, handler: {waits: true, returns: last}}
  - {name: quick, handler: {returns: soon}}
steps:
  - connect
  - call: {tool: slower, as: first}
  - call: {tool: slow, as: second}
  - call: {tool: quick}
  - expect: {result: {content: [{text: soon}]}}
  - release: slow
  - await: second
  - expect: {result: {content: [{text: late}]}}
  - release: slower
  - await: first
  - expect: {result: {content: [{text: last}]}}
