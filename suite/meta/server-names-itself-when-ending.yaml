title: A server names itself in the result that ends a subscription too
level: should
covers: [meta.server-info]
revisions: ">=2026-07-28"
transports: [{$$row: transport}]
timeout: 5
tools: [{name: first}]
each:
  stdio: {transport: stdio}
  http: {transport: http}
steps:
  - connect
  - listen: {id: watch}
  - shut-down
  - wait: {server: {id: watch}}
  - expect: {result: {result: {_meta: {io.modelcontextprotocol/serverInfo: {name: {$$type: string}}}}}}
