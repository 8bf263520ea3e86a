title: A listing whose later page fails is not passed off as complete
level: advice
covers: [page.client-follows]
client: [sdk, guarded]
server: raw
page-size: 1
tools: [{name: first}, {name: second}]
replies:
  - to: tools/list
    when: {cursor: {$$type: string}}
    times: 1
    error: {code: -32603, message: The catalogue is down}
steps:
  - connect
  - list
  - expect: {any-of: [{error: {kind: [protocol, client]}}, {tools: {second: {}}}]}
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
