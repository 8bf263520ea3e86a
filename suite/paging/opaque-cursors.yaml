title: A client hands each cursor back exactly as it came, whatever it looks like
covers: [page.cursor-opaque]
client: [sdk, guarded]
server: raw
tools: []
# Each page is given only for the cursor of the page before; any other cursor is refused.
replies:
  - to: tools/list
    when: {cursor: {$$absent: true}}
    result: &page {resultType: complete, ttlMs: 0, cacheScope: private, tools: [], nextCursor: "0"}
  - {to: tools/list, when: {cursor: "0"}, result: {<<: *page, nextCursor: "null"}}
  - {to: tools/list, when: {cursor: "null"}, result: {<<: *page, nextCursor: " 007\n"}}
  - {to: tools/list, when: {cursor: " 007\n"}, result: {<<: *page, nextCursor: "A+b/%2F=="}}
  - {to: tools/list, when: {cursor: "A+b/%2F=="}, result: {<<: *page, nextCursor: '{"p": 2}'}}
  - {to: tools/list, when: {cursor: '{"p": 2}'}, result: {<<: *page, nextCursor: "e\u0301📦"}}
  - to: tools/list
    when: {cursor: "e\u0301📦"}
    result:
      resultType: complete
      ttlMs: 0
      cacheScope: private
      tools: [{name: last, inputSchema: {type: object}}]
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: last}]}}
