title: Schemas that do not compile leave the tools around them listed and checked
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - {from: "_tools.yaml:gauge", name: earlier}
  - {name: unknown-type, outputSchema: {type: object, properties: {n: {type: whole}}}}
  - {name: bad-pattern, outputSchema: {type: object, properties: {n: {pattern: "("}}}}
  - {name: dangling-ref, outputSchema: {type: object, properties: {n: {$ref: "#/$defs/missing"}}}}
  - {from: "_tools.yaml:gauge", name: later}
steps:
  - connect
  # Whether the listing survives is judged last, so that it hides nothing.
  - list
  - expect: {any-of: [{tools: {earlier: {}}}, {error: {kind: client}}]}
  - call: {tool: earlier, arguments: {n: 7}}
  - call: {tool: later, arguments: {n: 7}}
  - call: {tool: earlier, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: later, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - list
  - expect: {tools: {earlier: {}, later: {}}}
