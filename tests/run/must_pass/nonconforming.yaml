title: A result that breaks its schema can be expected, and a URL in a schema is not fetched
level: advice
server: raw
revisions: ">=2025-06-18"
tools:
  - name: t
    inputSchema: {type: object, properties: {n: {$ref: {$$url: {type: integer}}}}}
    outputSchema: {type: object, required: [n]}
    handler: {returns: {m: 1}}
steps:
  - connect
  - call: {tool: t}
  - expect: {conforms: false, fetches: 0}
