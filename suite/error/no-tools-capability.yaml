title: A server with no tools refuses a call, with -32601 if it declared no such capability
level: advice
covers: [error.tools-unsupported, error.tools-unsupported-code]
server: high-level
tools: []
steps:
  - connect
  - call: {tool: absent, arguments: {}}
  - expect:
      any-of:
        - error: {kind: protocol, code: -32601}
          history: {server: {$$contains: {result: {capabilities: {tools: {$$absent: true}}}}}}
        - error: {kind: [tool, protocol]}
          history: {server: {$$contains: {result: {capabilities: {tools: {}}}}}}
