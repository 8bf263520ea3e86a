title: A client tells a stdio server of the call that its caller gave up, and of no other
level: {$$row: level}
covers: {$$row: covers}
client: sdk
server: raw
revisions: {$$row: revisions}
transports: [stdio]
tools:
  - {name: doomed, handler: {waits: true, returns: late}}
  - {name: spared, handler: {waits: true, returns: done}}
each:
  handshake: {level: advice, covers: [cancel.own-in-flight], revisions: "<2026-07-28"}
  stateless: {level: must, covers: [cancel.stdio-notification, cancel.own-in-flight], revisions: ">=2026-07-28"}
steps:
  - connect
  - call: {tool: doomed, as: doomed}
  - wait: {client: {method: tools/call}}
  - save: {id: /result/id}
  - call: {tool: spared, as: spared}
  - cancel: doomed
  - await: doomed
  - expect: {error: {kind: client}}
  - release: spared
  - await: spared
  - list
  - expect:
      history:
        client: {$$filter: {keep: {method: notifications/cancelled}, match: [{params: {requestId: {$$saved: id}}}]}}
