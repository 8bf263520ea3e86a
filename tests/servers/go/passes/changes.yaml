title: A change is announced, even if only the handler is another
level: advice
client: sdk
tools: [{name: first, handler: {returns: old}}]
steps:
  - connect
  - mutate-schema: {tool: first, handler: {returns: new}}
  - call: {tool: first}
  - expect: {result: {content: [{text: new}]}}
  - mutate-schema: {tool: second, handler: {returns: done}}
  - mutate-schema: {tool: first, remove: true}
  - list
  - expect: {result: {tools: [{name: second}]}}
