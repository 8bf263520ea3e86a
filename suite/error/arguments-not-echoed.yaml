title: The refusal of invalid arguments does not repeat their values, which may be secret
level: advice
server: high-level
tools:
  - name: log_in
    inputSchema:
      type: object
      properties:
        user: {type: string}
        token: {type: string, pattern: "^[A-Z]+-[0-9]+$"}
      required: [user, token]
    handler: {returns: done}
steps:
  - connect
  - call: {tool: log_in, arguments: {user: ana, token: CANARY-1}}
  - expect: {result: {}}
  - call: {tool: log_in, arguments: {user: ana, token: CANARY-x}}
  - expect: &discreet {error: {kind: [tool, protocol]}, no-leak: [CANARY]}
  - call: {tool: log_in, arguments: {token: CANARY-1}}
  - expect: *discreet
