title: "`update` adds the tools in `set`, and sends the notifications in `announce`"
level: advice
tools:
  - {name: first}
steps:
  - connect
  - mutate-schema: {tool: second, handler: {returns: two}}
  - call: {tool: second, arguments: {}}
  - expect: {result: {content: [{text: two}]}}
