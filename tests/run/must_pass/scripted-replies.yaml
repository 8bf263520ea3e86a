title: A scripted reply takes the place of the usual answer, as often as it says
level: advice
client: [raw, sdk]
server: raw
tools:
  - {name: t, handler: {returns: usual}}
replies:
  - {to: tools/call, when: {arguments: {n: 1}}, times: 1, error: {code: 7, message: once, data: [1]}}
  - to: tools/call
    when: {arguments: {n: 2}}
    patch: [{op: replace, path: /result/content/0/text, value: {$$request: /params/name}}]
  - to: tools/call
    when: {arguments: {n: 3}}
    text: '{"jsonrpc": "2.0", "id": $$id, "error": {"code": 8, "message": "as written"}}'
  - {to: tools/call, when: {arguments: {n: 4}}, hang-up: true}
steps:
  - connect
  - call: {tool: t, arguments: {n: 1}}
  - expect: {error: {kind: protocol, code: 7, data: [1]}, handler: {calls: 0}}
  - call: {tool: t, arguments: {n: 1}}
  - expect: {result: {content: [{text: usual}]}}
  - call: {tool: t, arguments: {n: 2}}
  - expect: {result: {content: [{text: t}]}}
  - call: {tool: t, arguments: {n: 3}}
  - expect: {error: {kind: protocol, code: 8}}
  - call: {tool: t, arguments: {n: 4}}
  - expect: {error: {kind: transport}}
