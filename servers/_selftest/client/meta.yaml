title: With the option `meta`, the client sends the `_meta` of a `request`
level: should
client: sdk
server: raw
tools: [{name: greet}]
steps:
  - connect
  - call: {tool: greet, arguments: {}, meta: &meta {example.com/key: value}}
  - expect: {wire: {client: {$$contains: {method: tools/call, params: {_meta: *meta}}}}}
