title: An error that only a stateless server gives is no reason to send initialize
level: {$$row: level}
covers: [{$$row: rule}]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: {$$row: transports}
tools: []
each:
  unsupported-revision:
    level: advice
    rule: version.no-fallback-on-modern-error
    transports: [stdio, http]
    error: &unsupported
      {code: -32022, message: Unsupported protocol version, data: {supported: [2099-01-01], requested: 2026-07-28}}
  unsupported-revision-over-http:
    level: should
    rule: version.http-fallback-inspects-body
    transports: [http]
    error: *unsupported
  missing-capability-over-http:
    level: should
    rule: version.http-fallback-inspects-body
    transports: [http]
    error: {code: -32021, message: Elicitation is required, data: {requiredCapabilities: {elicitation: {}}}}
replies:
  - {to: server/discover, http: {status: 400}, error: {$$row: error}}
steps:
  - connect
  - expect:
      error: {kind: [protocol, client, transport]}
      sent: {$$each: server/discover}
