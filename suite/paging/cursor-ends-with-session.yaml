title: A client starts a new session's listing from the first page
covers: [page.cursor-not-persisted, page.client-follows]
client: [sdk, guarded]
server: raw
revisions: "<2026-07-28"
page-size: 1
tools: [{name: first}, {name: second}]
replies:
  # The first session is cut off with a cursor in hand, even for a client that pages by itself.
  - to: tools/list
    when: {cursor: {$$type: string}}
    times: 1
    error: {code: -32603, message: Shutting down}
steps:
  - connect
  - list
  - expect: {any-of: [{error: {kind: [protocol, client]}}, {tools: {second: {}}}]}
  - connect
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
