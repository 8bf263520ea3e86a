title: Each expectation fails when it does not hold
server: raw
revisions: [2025-11-25]
tools: [{from: "_tools.yaml:gauge"}]
each:
  result-differs: {do: work, expect: {result: {structuredContent: {n: true}}}}
  result-is-error: {do: fail, expect: {result: {}}}
  error-is-result: {do: work, expect: {error: {kind: [tool, protocol, transport]}}}
  error-kind: {do: raise, expect: {error: {kind: tool}}}
  error-code: {do: raise, expect: {error: {kind: protocol, code: 8}}}
  handler-calls: {do: work, expect: {handler: {calls: 0}}}
  handler-arguments: {do: work, expect: {handler: {arguments: {do: rest}}}}
  sent: {do: work, expect: {sent: [tools/call, tools/list]}}
  progress: {do: work, expect: {progress: [{progress: 1}]}}
  wire: {do: work, expect: {wire: {server: []}}}
  history: {do: work, expect: {history: {client: {$$length: 1}}}}
  leak: {do: fail, expect: {error: {kind: tool}, no-leak: ['"C:\keys"']}}
  any-of: {do: raise, expect: {any-of: [{result: {}}, {error: {kind: tool}}]}}
  any-of-unasked: {do: break, expect: {any-of: [{result: {}}, {error: {kind: tool}}]}}
  unasked-success: {do: fail, expect: {handler: {calls: 1}}}
  unasked-conformity: {do: break, expect: {result: {}}}
  unasked-presence: {do: omit, expect: {result: {}}}
  conforms-after-all: {do: work, expect: {conforms: false}}
  no-handler: {do: nothing, expect: {error: {kind: [tool, protocol]}}}
steps:
  - connect
  - call: {tool: gauge, arguments: {do: {$$row: do}}}
  - expect: {$$row: expect}
