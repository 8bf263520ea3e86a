title: Local references become models, cycles included
transports: [stdio]
server: high-level
revisions: [2025-06-18]
tools:
  - name: walk
    inputSchema: &schema
      type: object
      properties:
        top: {$ref: "#/$defs/Node"}
        rest: {$ref: "#/$defs/Nodes"}
      required: [top, rest]
      $defs:
        Node:
          type: object
          properties: {size: {type: integer}, below: {$ref: "#/$defs/Nodes"}}
          required: [size]
        Nodes: {type: array, items: {$ref: "#/$defs/Node"}}
    outputSchema: *schema
    handler: {echoes: true}
steps:
  - connect
  - call: {tool: walk, arguments: &tree {top: {size: 1, below: [{size: 2}]}, rest: [{size: 3}]}}
  - expect:
      result: {structuredContent: {$$exact: *tree}}
  - call: {tool: walk, arguments: {top: {size: 1, below: [{size: big}]}, rest: []}}
  - expect:
      error: {kind: tool}
      handler: {calls: 1}
