title: A server serves a client that has capabilities and extensions unknown to it
level: advice
server: low-level
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect: {capabilities: {telepathy: {}, extensions: {com.example/telepathy: {range: 3}}}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
