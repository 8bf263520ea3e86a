title: When the tools cannot be listed, an invalid result still does not reach the caller
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
replies:
  - {to: tools/list, times: 1, error: {code: -32603, message: The catalogue is down}}
steps:
  - connect
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {error: {kind: client}}
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
