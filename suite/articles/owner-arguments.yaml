title: lookup_service_owner runs only for an identifier that fits its pattern
covers: [input.server-validates]
server: high-level
tools:
  - from: "_tools.yaml:hand_written_lookup"
steps:
  - connect
  # Missing, or of the wrong type.
  - call: {tool: lookup_service_owner, arguments: {}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 0}}
  - call: {tool: lookup_service_owner, arguments: {service_id: null}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: 7}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: [checkout]}}
  - expect: *refused
  # Just outside: 0 and 41 characters, a leading digit, a capital, a final line break.
  - call: {tool: lookup_service_owner, arguments: {service_id: ""}}
  - expect: *refused
  - call:
      tool: lookup_service_owner
      arguments: {service_id: a234567890123456789012345678901234567890x}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: 1checkout}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: Checkout}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: "checkout\n"}}
  - expect: *refused
  # Hostile-looking: a path, a query, a command, a second line, a NUL, a Cyrillic letter.
  - call: {tool: lookup_service_owner, arguments: {service_id: ../../owners}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: "checkout' OR '1'='1"}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: "checkout; echo hello"}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: "checkout\nbilling"}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: "checkout\0"}}
  - expect: *refused
  - call: {tool: lookup_service_owner, arguments: {service_id: "check\u043eut"}}
  - expect: *refused
  # Just inside: 1 and 40 characters reach the handler, which knows no such service.
  - call: {tool: lookup_service_owner, arguments: {service_id: a}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call:
      tool: lookup_service_owner
      arguments: {service_id: a234567890123456789012345678901234567890}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}
  - call: {tool: lookup_service_owner, arguments: {service_id: checkout}}
  - expect: {result: {}, handler: {calls: 3}}
