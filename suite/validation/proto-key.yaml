title: A key named __proto__ is data like any other, in arguments and in results
level: advice
client: sdk
server: raw
revisions: ">=2025-06-18"
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo, arguments: &nested {inner: {__proto__: {n: 7}, constructor: 1}}}
  - expect: {result: {structuredContent: {$$exact: *nested}}}
  - call: {tool: echo, arguments: &top {__proto__: {n: 7}}}
  - expect: {handler: {arguments: {$$exact: *top}}}
  - expect: {result: {structuredContent: {$$exact: *top}}}
