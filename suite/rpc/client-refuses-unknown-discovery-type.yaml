title: A client treats a discovery result of a type that it does not know as invalid
covers: [rpc.result-type-unknown-invalid]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: []
replies:
  - {to: server/discover, patch: [{op: replace, path: /result/resultType, value: partial}]}
steps:
  - connect
  # A client may take an invalid answer for an older server's, and then have its handshake refused.
  - expect: {error: {kind: [client, protocol]}}
