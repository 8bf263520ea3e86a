title: An invalid risk score never reaches the caller, whether or not it has listed the tools
level: advice
covers: [output.client-validates, list.not-required-before-call]
client: sdk
server: low-level
transports: [memory]
revisions: ">=2025-06-18"
tools:
  - {from: "_tools.yaml:risk_score", handler: {returns: {score: 99}}}
  - {from: "_tools.yaml:risk_score", name: broken, handler: {returns: {score: ninety-nine}}}
each:
  listed: {first: list}
  unlisted: {first: {call: {tool: risk_score, arguments: {}}}}
steps:
  - connect
  - {$$row: first}
  - call: {tool: risk_score, arguments: {}}
  - expect: {result: {structuredContent: {score: 99}}}
  # Either end may catch it.
  - call: {tool: broken, arguments: {}}
  - expect: {error: {kind: [client, tool, protocol]}, handler: {calls: 1}}
