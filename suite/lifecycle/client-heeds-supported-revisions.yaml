title: After -32022 a client goes on in a revision from the list, or says that none fits
level: should
covers: [version.client-retries]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: []
each:
  one-fits:
    supported: [2099-01-01, 2026-07-28]
    outcome: {sent: {$$not: {$$contains: initialize}}}
  none-fits:
    supported: [2099-01-01]
    outcome: {error: {kind: [protocol, client]}}
replies:
  - to: server/discover
    times: 1
    http: {status: 400}
    error:
      code: -32022
      message: Unsupported protocol version
      data: {supported: {$$row: supported}, requested: 2026-07-28}
steps:
  - connect
  - expect: {$$row: outcome}
