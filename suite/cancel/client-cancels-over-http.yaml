title: A client cancels a call over HTTP in the way of its revision
level: {$$row: level}
covers: {$$row: covers}
client: sdk
server: raw
revisions: {$$row: revisions}
transports: [http]
timeout: {$$row: timeout}
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: greet, handler: {returns: hello}}
each:
  posts-a-notification:
    level: should
    covers: [cancel.http-explicit]
    revisions: ">=2025-03-26,<2026-07-28"
    timeout: 4
  closes-the-response:
    level: advice
    covers: []
    revisions: ">=2026-07-28"
    timeout: 10
steps:
  - connect
  - call: {tool: slow, as: held}
  - cancel: held
  # The raw server stops a handler for just the signal that the revision defines.
  - wait: {cancelled: slow}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
