title: A low-level server holds arguments to the schema that it lists
# An API may leave this to its user, and then breaks no rule.
level: advice
covers: [input.server-validates]
server: low-level
tools:
  - name: scale
    inputSchema:
      type: object
      properties:
        service: {type: string, pattern: "^[a-z]+$"}
        replicas: {type: integer}
      required: [service]
    handler: {returns: done}
steps:
  - connect
  - call: {tool: scale, arguments: {service: checkout, replicas: 5}}
  - expect: {result: {}, handler: {calls: 1}}
  - call: {tool: scale, arguments: {replicas: 5}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: scale}
  - expect: *refused
  - call: {tool: scale, arguments: {service: 7}}
  - expect: *refused
  - call: {tool: scale, arguments: {service: ../checkout}}
  - expect: *refused
  - call: {tool: scale, arguments: {service: checkout, replicas: "5"}}
  - expect: *refused
  - call: {tool: scale, arguments: {service: checkout, replicas: true}}
  - expect: *refused
  # In JSON Schema's patterns, `$` does not match before a final line break.
  - call: {tool: scale, arguments: {service: "checkout\n"}}
  - expect: *refused
