title: Tools are added, changed and removed on the live server, with or without notice
level: advice
client: [raw, sdk]
server: [raw, low-level, high-level]
tools:
  - {name: first, handler: {returns: one}}
steps:
  - connect
  - mutate-schema: {tool: second, handler: {returns: two}}
  - expect: {wire: {server: {$$contains: {method: notifications/tools/list_changed}}}}
  - mutate-schema: {tool: second, patch: [{op: add, path: /description, value: Changed}]}
  - mutate-schema: {tool: first, remove: true}
  - mutate-schema: {tool: second, handler: {returns: three}, notify: false}
  - list
  - expect: {result: {tools: [{name: second, description: Changed}]}}
  - call: {tool: second}
  - expect: {result: {content: [{text: three}]}}
  - connect
  - list
  - expect: {result: {tools: [{name: second}]}}
