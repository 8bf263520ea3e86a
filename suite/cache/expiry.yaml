title: An expired listing is fetched again when it is next needed, and not before
level: should
covers: [cache.refetch-when-stale, cache.no-polling]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: [{name: first}]
replies:
  - {to: tools/list, patch: [{op: replace, path: /result/ttlMs, value: 20}]}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: first}]}}
  - mutate-schema: {tool: second, handler: {returns: done}, notify: false}
  - pause: 0.2
  - expect: {sent: []}
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
