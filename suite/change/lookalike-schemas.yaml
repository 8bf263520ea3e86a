title: A client notices a change that leaves the schema looking much the same
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - {from: "_tools.yaml:gauge", outputSchema: {$$row: schema}}
each:
  same-id:
    schema: {$id: "https://example.com/gauge", type: object, properties: {n: {const: 1}}}
    path: /outputSchema/properties/n/const
    now: 2
  # Only a definition changes, and to a value that Python holds equal to the old.
  one-to-true:
    schema: {type: object, properties: {n: {$ref: "#/$defs/n"}}, $defs: {n: {const: 1}}}
    path: /outputSchema/$defs/n/const
    now: true
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 1}}
  - mutate-schema: {tool: gauge, patch: [{op: replace, path: {$$row: path}, value: {$$row: now}}]}
  - list
  - call: {tool: gauge, arguments: {n: 1}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: gauge, arguments: {n: {$$row: now}}}
  - expect: {result: {structuredContent: {n: {$$row: now}}}}
