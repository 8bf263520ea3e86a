title: A server that checks arguments checks those of a tool added since the last listing
# A low-level API may leave every check to its user, but not just some of them.
level: advice
tools:
  - name: first
    inputSchema: &counted {type: object, properties: {n: {type: integer}}, required: [n]}
    handler: {returns: done}
steps:
  - connect
  - list
  - call: {tool: first, arguments: {n: many}}
  - expect: {any-of: [{error: {kind: [tool, protocol]}}, {result: {}}]}
  - mutate-schema: {tool: added, inputSchema: *counted, handler: {returns: done}, notify: false}
  - call: {tool: added, arguments: {n: many}}
  - expect:
      any-of:
        - {error: {kind: [tool, protocol]}, handler: {calls: 0}}
        - {result: {}, handler: {tool: first, calls: 1}}
  - call: {tool: added, arguments: {n: 2}}
  - expect: {result: {content: [{text: done}]}}
