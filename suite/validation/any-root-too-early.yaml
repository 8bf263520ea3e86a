title: Before it is allowed, a root that is not an object is refused or passed on, never altered
level: advice
client: sdk
server: raw
revisions: ">=2025-06-18,<2026-07-28"
tools:
  - name: value
    outputSchema: {type: [array, integer]}
    handler: [{when: {give: array}, returns: [1, 2]}, {returns: 0}]
steps:
  - connect
  - list
  - expect: {any-of: [{tools: {value: {}}}, &refused {error: {kind: client}}]}
  - call: {tool: value, arguments: {give: array}}
  - expect: {any-of: [{result: {structuredContent: [1, 2]}}, *refused]}
  - call: {tool: value, arguments: {give: zero}}
  - expect: {any-of: [{result: {structuredContent: 0}}, *refused]}
  - mutate-schema: {tool: value, outputSchema: {type: object}, handler: {returns: {n: 7}}}
  - list
  - call: {tool: value}
  - expect: {result: {structuredContent: {n: 7}}}
