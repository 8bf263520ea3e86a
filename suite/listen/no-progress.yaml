title: A call's progress stays off the subscription
level: advice
covers: [listen.no-request-notifications]
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: work, handler: {progress: [{progress: 1, total: 2}], returns: done}}
steps:
  - connect
  - listen
  - call: {tool: work, progress: true}
  - expect: {progress: [{progress: 1, total: 2}]}
  - mutate-schema: {tool: second, handler: {returns: done}}
  - expect:
      history:
        http:
          $$contains:
            request: {body: {method: subscriptions/listen}}
            events:
              $$filter:
                keep: {data: {$$type: object}}
                match:
                  - data: {method: notifications/subscriptions/acknowledged}
                  - data: {method: notifications/tools/list_changed}
