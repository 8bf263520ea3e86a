title: A stale page is fetched again, though the page before it is still fresh
level: should
covers: [cache.refetch-when-stale]
client: sdk
server: raw
revisions: ">=2026-07-28"
page-size: 1
tools: [{name: first}, {name: second, description: Old}]
replies:
  - to: tools/list
    when: {cursor: {$$absent: true}}
    patch: [{op: replace, path: /result/ttlMs, value: 600000}]
steps:
  - connect
  - list
  - expect: {tools: {second: {description: Old}}}
  - mutate-schema:
      tool: second
      patch: [{op: replace, path: /description, value: New}]
      notify: false
  - list
  - expect: {tools: {second: {description: New}}}
