title: A server answers a request to subscribe or unsubscribe with an empty result
level: advice
revisions: "<2026-07-28"
transports: [stdio]
resources: [{uri: "notes://app/a", name: a}]
steps:
  - connect
  - subscribe: "notes://app/a"
  - expect: &empty {result: {$$exact: {}}}
  - unsubscribe: "notes://app/a"
  - expect: *empty
