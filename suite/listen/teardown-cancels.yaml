title: A stdio server that ends a subscription sends notifications/cancelled for it
# The page on cancellation says MUST, but the page on subscriptions asks for a result in its place.
level: advice
covers: [listen.teardown-cancelled]
revisions: ">=2026-07-28"
transports: [stdio]
timeout: 5
tools: [{name: first}]
steps:
  - connect
  - listen: {id: watch}
  - shut-down
  - wait:
      server:
        $$any-of:
          - &cancelled {method: notifications/cancelled, params: {requestId: watch}}
          - {id: watch}
  # The cancellation may follow the result, so the server is heard to its end.
  - disconnect
  - expect: {history: {server: {$$contains: *cancelled}}}
