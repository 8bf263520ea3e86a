title: An extra argument is refused if, and only if, the listed schema rejects it
level: advice
server: high-level
tools:
  - name: close
    inputSchema: {type: object, properties: {id: {type: integer}}, required: [id]}
    handler: {returns: done}
steps:
  - connect
  - list
  - call: {tool: close, arguments: {id: 1}}
  - call: {tool: close, arguments: &extra {id: 1, force: true}}
  - expect:
      any-of:
        - handler: {calls: 2}
          history: {server: {$$contains: {result: {tools: [{inputSchema: {$$accepts: [*extra]}}]}}}}
        - error: {kind: [tool, protocol]}
          history: {server: {$$contains: {result: {tools: [{inputSchema: {$$rejects: [*extra]}}]}}}}
