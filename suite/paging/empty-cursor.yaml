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
    patch: [{op: add, path: /result/nextCursor, value: ""}]
  - to: tools/list
    when: {cursor: ""}
    result:
      tools: [{name: second, inputSchema: {type: object}}]
      resultType: complete
      ttlMs: 0
      cacheScope: private
each:
  required: {level: must, covers: [page.empty-cursor-continues], revisions: ">=2026-07-28"}
  implied: {level: advice, covers: [page.cursor-opaque], revisions: "<2026-07-28"}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
