title: When a cursor that once worked is refused, a client drops its pages and starts again
level: should
covers: [cache.bad-cursor-restarts]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: [{name: new}]
replies:
  # These two pages are given once. After that the cursor is unknown, and the list is another.
  - to: tools/list
    when: {cursor: {$$absent: true}}
    times: 1
    result:
      <<: &page {resultType: complete, cacheScope: private}
      ttlMs: 600000
      tools: [{name: first, inputSchema: {type: object}}]
      nextCursor: next
  - to: tools/list
    when: {cursor: next}
    times: 1
    result: {<<: *page, ttlMs: 0, tools: [{name: second, inputSchema: {type: object}}]}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
  - list: {cursor: next}
  - expect: {any-of: [{error: {kind: protocol, code: -32602}}, {result: {tools: [{name: new}]}}]}
  - list
  - expect: {result: {tools: [{name: new}]}}
