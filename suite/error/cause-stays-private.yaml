title: A failure shows neither the exception that caused it nor a stack trace
level: advice
server: high-level
tools:
  - from: "_tools.yaml:explained"
steps:
  - connect
  - call: {tool: explained, arguments: {}}
  - expect:
      error: {kind: [tool, protocol]}
      handler: {calls: 1}
      no-leak: [CANARY, Traceback, _failing.py, _failing.mjs]
