title: A low-level server does not hold a call to schemas that its handler no longer lists
level: advice
server: low-level
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
    inputSchema: {type: object, properties: {n: {type: integer}}}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - mutate-schema:
      tool: gauge
      inputSchema: &worded {type: object, properties: {n: {type: string}}}
      outputSchema: *worded
  - list
  - expect: {tools: {gauge: {inputSchema: *worded, outputSchema: *worded}}}
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {result: {structuredContent: {n: high}}}
