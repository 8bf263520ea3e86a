title: The guard never calls a tool whose schema it cannot apply, and calls the others
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - name: odd
    inputSchema: {$$row: input}
    outputSchema: {$$row: output}
    handler: {returns: {}}
  - from: "_tools.yaml:score"
each:
  unknown-type:
    input: {type: object}
    output: {type: object, properties: {a: {type: whole}}}
  broken-input-pattern:
    input: {type: object, properties: {a: {pattern: "("}}}
    output: {type: object}
  dangling-reference:
    input: {type: object}
    output: {type: object, properties: {a: {$ref: "#/$defs/gone"}}}
  unknown-dialect:
    input: {type: object}
    output: {$schema: "https://example.com/dialect", type: object}
steps:
  - connect
  - list
  - call: {tool: odd}
  - expect:
      error: {kind: client, message: {$$contains: cannot be used}}
      handler: {calls: 0}
  - call: {tool: score}
