title: The answer to a retried request is not stored, even if it comes with a lifetime
covers: [cache.no-retry-results]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: ticket, handler: {returns: first}}
replies:
  - to: tools/call
    when: {requestState: {$$absent: true}}
    result: {resultType: input_required, requestState: resume}
  - to: tools/call
    patch:
      - {op: add, path: /result/ttlMs, value: 600000}
      - {op: add, path: /result/cacheScope, value: public}
steps:
  - connect
  - call: {tool: ticket}
  - expect: {result: {content: [{text: first}]}}
  - mutate-schema: {tool: ticket, handler: {returns: second}, notify: false}
  - call: {tool: ticket}
  - expect: {result: {content: [{text: second}]}, handler: {calls: 2}}
