title: A server that never gave out a cursor refuses one with -32602, and carries on
level: should
covers: [page.invalid-cursor]
server: high-level
tools: [{name: only}]
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: only}]}, sent: [tools/list]}
  - list: {cursor: no-such-page}
  - expect: {error: {kind: protocol, code: -32602}}
  - list
  - expect: {result: {tools: [{name: only}]}}
