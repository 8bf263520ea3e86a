title: A private listing is not reused under other credentials
covers: [cache.private-not-shared]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools: [{name: for-alice}]
replies:
  - to: tools/list
    patch:
      - {op: replace, path: /result/ttlMs, value: 600000}
      - {op: replace, path: /result/cacheScope, value: private}
steps:
  - connect: {headers: {authorization: Bearer alice}}
  - list
  - expect: {result: {tools: [{name: for-alice}]}}
  - mutate-schema: {tool: for-alice, remove: true, notify: false}
  - mutate-schema: {tool: for-bob, handler: {returns: done}, notify: false}
  - connect: {headers: {authorization: Bearer bob}}
  - list
  - expect: {result: {tools: [{name: for-bob}]}}
