title: A listing with no positive lifetime is accepted, and not reused
level: {$$row: level}
covers: [{$$row: rule}]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: [{name: first}]
replies:
  - {to: tools/list, patch: [{$$row: hint}]}
each:
  zero: {level: should, rule: cache.zero-is-stale, hint: {op: replace, path: /result/ttlMs, value: 0}}
  # The specification expects this only of older servers, and this one speaks 2026-07-28.
  absent: {level: advice, rule: cache.absent-is-zero, hint: {op: remove, path: /result/ttlMs}}
  negative: {level: should, rule: cache.negative-is-zero, hint: {op: replace, path: /result/ttlMs, value: -60000}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: first}]}}
  - mutate-schema: {tool: second, handler: {returns: done}, notify: false}
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
