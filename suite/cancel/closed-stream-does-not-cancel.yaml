title: Before 2026-07-28 a call over HTTP is cancelled by a notification, not by a lost response
level: should
covers: [cancel.http-disconnect-not-cancel, cancel.server-stops]
server: low-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: slow, as: held}
  - drop: held
  - call: {tool: greet}
  - call: {tool: greet}
  - expect: {handler: {tool: slow, cancelled: 0}}
  - cancel: held
  - wait: {cancelled: slow}
  - expect: {handler: {cancelled: 1}}
