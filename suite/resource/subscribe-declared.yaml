title: A server that takes subscriptions says so
level: advice
revisions: "<2026-07-28"
transports: [stdio]
resources: [{uri: "notes://app/a", name: a}]
steps:
  - connect
  - expect: {result: {capabilities: {resources: {subscribe: true}}}}
  # This step gives the server its handler.
  - subscribe: "notes://app/a"
  - expect: {result: {}}
