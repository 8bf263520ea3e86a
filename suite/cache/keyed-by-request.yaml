title: A stored answer is not given for another cursor, other arguments or another tool
covers: [cache.key]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: first, handler: {echoes: true}}
  - {name: other, handler: {returns: other}}
replies:
  - {to: server/discover, patch: [&lasting {op: add, path: /result/ttlMs, value: 600000}]}
  - {to: tools/call, patch: [*lasting]}
  - to: tools/list
    when: {cursor: {$$absent: true}}
    patch: [*lasting, {op: add, path: /result/nextCursor, value: second}]
  - to: tools/list
    when: {cursor: second}
    result:
      <<: &page {resultType: complete, ttlMs: 600000, cacheScope: private}
      tools: [{name: middle, inputSchema: {type: object}}]
      nextCursor: third
  - to: tools/list
    when: {cursor: third}
    result: {<<: *page, tools: [{name: last, inputSchema: {type: object}}]}
steps:
  - connect
  - list
  - expect: &whole {result: {tools: [{name: first}, {name: other}, {name: middle}, {name: last}]}}
  - list: {cursor: third}
  - expect: {result: {tools: [{name: last}]}}
  - list: {cursor: second}
  - expect: {result: {tools: [{name: middle}, {name: last}]}}
  - list
  - expect: *whole
  - call: {tool: first, arguments: {n: 1}}
  - call: {tool: first, arguments: {n: 2}}
  - expect: {result: {structuredContent: {n: 2}}}
  - call: {tool: other, arguments: {n: 2}}
  - expect: {result: {content: [{text: other}]}}
