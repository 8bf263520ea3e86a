title: A server that ends a subscription answers it with a result that carries its id
level: should
covers: [listen.graceful-result]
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
  - expect:
      result:
        result: {resultType: complete, _meta: {io.modelcontextprotocol/subscriptionId: watch}}
