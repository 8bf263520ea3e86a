title: A low-level handler's exception is an internal error or an error result, with no details
level: advice
covers: [error.server-fault-protocol]
server: low-level
tools:
  - {name: report, handler: {crashes: cannot log in with CANARY-7731}}
steps:
  - connect
  - call: {tool: report, arguments: {}}
  - expect:
      error: {kind: [tool, protocol]}
      handler: {calls: 1}
      no-leak: [Traceback, "    at "]
  - expect:
      any-of:
        - error: {kind: protocol, code: -32603}
        - error: {kind: tool, result: {isError: true}}
  - expect:
      error: {kind: [tool, protocol]}
      no-leak: [CANARY-7731]
