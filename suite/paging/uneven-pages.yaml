title: A client takes pages of any size, and goes on past a short or empty one
covers: [page.no-fixed-size, page.client-follows]
client: [sdk, guarded]
server: raw
tools: []
replies:
  - to: tools/list
    when: {cursor: {$$absent: true}}
    result:
      <<: &page {resultType: complete, ttlMs: 0, cacheScope: private}
      tools: [{name: a, inputSchema: &any {type: object}}, {name: b, inputSchema: *any}]
      nextCursor: short
  - to: tools/list
    when: {cursor: short}
    result: {<<: *page, tools: [{name: c, inputSchema: *any}], nextCursor: empty}
  - to: tools/list
    when: {cursor: empty}
    result: {<<: *page, tools: [], nextCursor: long}
  - to: tools/list
    when: {cursor: long}
    result:
      <<: *page
      tools:
        - {name: d, inputSchema: *any}
        - {name: e, inputSchema: *any}
        - {name: f, inputSchema: *any}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}]}}
