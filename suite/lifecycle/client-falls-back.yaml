title: A client falls back to initialize whatever error an older server gives its probe
level: {$$row: level}
covers: [{$$row: rule}]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [{$$row: transport}]
tools: []
each:
  method-not-found:
    {level: must, rule: version.stdio-fallback-any-error, transport: stdio,
     probe: {to: server/discover, error: {code: -32601, message: Method not found}}}
  invalid-params:
    {level: must, rule: version.stdio-fallback-any-error, transport: stdio,
     probe: {to: server/discover, error: {code: -32602, message: Invalid request parameters}}}
  server-defined:
    {level: must, rule: version.stdio-fallback-any-error, transport: stdio,
     probe: {to: server/discover, error: {code: -32000, message: Not initialized}}}
  code-zero:
    {level: must, rule: version.stdio-fallback-any-error, transport: stdio,
     probe: {to: server/discover, error: {code: 0, message: Not initialized}}}
  http-without-a-body:
    {level: should, rule: version.http-fallback-inspects-body, transport: http,
     probe: {to: server/discover, http: {status: 400}}}
  http-with-an-older-error:
    {level: should, rule: version.http-fallback-inspects-body, transport: http,
     probe: {to: server/discover, http: {status: 400}, error: {code: -32000, message: No session}}}
# These replies turn the raw server into one of 2025-11-25.
replies:
  - {$$row: probe}
  - to: initialize
    result: {protocolVersion: 2025-11-25, capabilities: {tools: {}}, serverInfo: {name: older, version: "1"}}
  - {to: tools/list, result: {tools: [{name: greet, inputSchema: {type: object}}]}}
steps:
  - connect
  - list
  - expect:
      result: {tools: [{name: greet}]}
      history: {client: {$$contains: {method: initialize}}}
