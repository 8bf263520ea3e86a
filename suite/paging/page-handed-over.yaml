title: A client hands its caller each page with its cursor, or else the rest of the list
# This is an SDK's whole part in paging where it leaves the loop to the application.
level: {$$row: level}
covers: {$$row: covers}
client: sdk
server: raw
revisions: {$$row: revisions}
tools: []
replies:
  - to: tools/list
    when: {cursor: {$$absent: true}}
    result:
      <<: &page {resultType: complete, ttlMs: 0, cacheScope: private}
      tools: {$$row: tools}
      nextCursor: {$$row: cursor}
  - to: tools/list
    when: {cursor: {$$row: cursor}}
    result: {<<: *page, tools: [&last {name: last, inputSchema: {type: object}}]}
each:
  one-tool: &one-tool
    level: should
    covers: [page.client-supports-paging]
    revisions: ">=2024-11-05"
    tools: [&first {name: first, inputSchema: {type: object}}]
    cursor: next
    whole: [*first, *last]
  no-tools: {<<: *one-tool, level: must, covers: [page.no-fixed-size], tools: [], whole: [*last]}
  empty-cursor:
    <<: *one-tool
    level: must
    covers: [page.empty-cursor-continues]
    revisions: ">=2026-07-28"
    cursor: ""
  empty-cursor-implied:
    <<: *one-tool
    level: advice
    covers: [page.cursor-opaque]
    revisions: "<2026-07-28"
    cursor: ""
steps:
  - connect
  - list: {pages: 1}
  - expect:
      any-of:
        - result: {tools: {$$row: tools}, nextCursor: {$$row: cursor}}
        - result: {tools: {$$row: whole}, nextCursor: {$$absent: true}}
  - list: {pages: 1, cursor: {$$row: cursor}}
  - expect: {result: {tools: [*last], nextCursor: {$$absent: true}}}
