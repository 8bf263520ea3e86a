title: A server's discovery and listing say how long they last and who may share them
covers: [cache.hints-present, cache.ttl-non-negative, cache.scope-values]
revisions: ">=2026-07-28"
tools: [{name: only}]
steps:
  - connect
  - expect: &hinted
      result:
        ttlMs: {$$schema: {type: integer, minimum: 0}}
        cacheScope: {$$any-of: [public, private]}
  - list
  - expect: *hinted
  - mutate-schema: {tool: only, remove: true, notify: false}
  - list
  - expect: *hinted
