title: An SDK's client hears of a new tool from an SDK's server, and can then use it
level: advice
client: sdk
revisions: ">=2025-06-18"
transports: [{$$row: transport}]
tools: [{name: first, handler: {returns: one}}]
each:
  http: {transport: http}
  memory: {transport: memory}
steps:
  - connect
  - list
  - mutate-schema:
      tool: gauge
      outputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
      handler: {returns: {n: 7}}
  - list
  - expect: {tools: {first: {}, gauge: {outputSchema: {$$rejects: [{n: high}]}}}}
  - call: {tool: gauge}
  - expect: {result: {structuredContent: {n: 7}}}
  - mutate-schema: {tool: gauge, handler: {returns: {n: high}}, notify: false}
  - call: {tool: gauge}
  - expect: {error: {kind: [tool, protocol, client]}, handler: {calls: 2}}
