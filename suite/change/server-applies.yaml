title: A server lists and enforces a tool's new schemas as soon as they change
level: advice
server: high-level
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
    inputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
steps:
  - connect
  - call: {tool: gauge, arguments: {n: 99}}
  - mutate-schema:
      tool: gauge
      patch: [{op: add, path: /inputSchema/properties/n/minimum, value: 5}]
  - list
  - expect: {tools: {gauge: {inputSchema: {$$accepts: [{n: 5}], $$rejects: [{n: 4}]}}}}
  - call: {tool: gauge, arguments: {n: 4}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}

  - mutate-schema:
      tool: gauge
      patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
  - call: {tool: gauge, arguments: {n: 10}}
  - list
  - expect: {tools: {gauge: {outputSchema: {$$accepts: [{n: 10}], $$rejects: [{n: 11}]}}}}
  - call: {tool: gauge, arguments: {n: 99}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 3}}

  - mutate-schema: {tool: gauge, remove: true}
  - call: {tool: gauge, arguments: {n: 10}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 3}}
