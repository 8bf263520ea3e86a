title: A server that ends a subscription tells the client which one has ended
revisions: ">=2026-07-28"
transports: [stdio]
timeout: 5
tools: [{name: first}]
steps:
  - connect
  - listen: {id: watch}
  - shut-down
  # One page of the specification asks for a cancellation, and another for a result.
  - wait:
      server:
        $$any-of:
          - {method: notifications/cancelled, params: {requestId: watch}}
          - {id: watch, result: {}}
  - expect: {history: {server: {$$not: {$$contains: {error: {}}}}}}
