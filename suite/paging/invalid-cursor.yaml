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
  - expect: {any-of: [{error: {kind: protocol}}, {result: {}}]}
  - list
  - expect: {result: {tools: [{name: only}]}}
  # The code is judged last, so that a server that ignores cursors still has to show that it carries on.
  - list: {cursor: no-such-page}
  - expect: {error: {kind: protocol, code: -32602}}
