title: An empty cursor is a cursor, and leads to the next page
level: {$$row: level}
covers: {$$row: covers}
client: [sdk, guarded]
server: raw
revisions: {$$row: revisions}
tools: [{name: first}]
replies:
  - to: tools/list
    when: {cursor: {$$absent: true}}
    patch: [{op: add, path: /result/nextCursor, value: ordinary}]
  # The empty cursor comes second, so that a client which stops there has shown that it follows others.
  - to: tools/list
    when: {cursor: ordinary}
    result:
      <<: &page {resultType: complete, ttlMs: 0, cacheScope: private}
      tools: [{name: second, inputSchema: {type: object}}]
      nextCursor: ""
  - to: tools/list
    when: {cursor: ""}
    result: {<<: *page, tools: [{name: third, inputSchema: {type: object}}]}
each:
  required: {level: must, covers: [page.empty-cursor-continues, page.client-follows], revisions: ">=2026-07-28"}
  implied: {level: advice, covers: [page.cursor-opaque, page.client-follows], revisions: "<2026-07-28"}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: first}, {name: second}, {name: third}]}}
