title: A tagged union as the whole input is enforced, and listed with its choices
level: advice
covers: [input.any-keyword]
link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1643
server: high-level
tools:
  - name: shape
    inputSchema:
      type: object
      oneOf:
        - type: object
          properties: {kind: {const: circle}, radius: {type: number}}
          required: [kind, radius]
        - type: object
          properties: {kind: {const: square}, side: {type: number}}
          required: [kind, side]
    handler: {returns: done}
steps:
  - connect
  - call: {tool: shape, arguments: &circle {kind: circle, radius: 1}}
  - expect: {handler: {calls: 1, arguments: *circle}}
  - call: {tool: shape, arguments: &mixed {kind: circle, side: 1}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - list
  - expect:
      tools:
        shape:
          inputSchema:
            type: object
            $$accepts: [*circle, {kind: square, side: 1}]
            $$rejects: [*mixed, {kind: circle}]
