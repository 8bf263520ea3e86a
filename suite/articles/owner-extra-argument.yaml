title: An argument that the hand-written lookup_service_owner does not declare never reaches it
level: advice
server: high-level
tools:
  - from: "_tools.yaml:hand_written_lookup"
steps:
  - connect
  - call: {tool: lookup_service_owner, arguments: {service_id: checkout}}
  - expect: {result: {}, handler: {calls: 1}}
  - call: {tool: lookup_service_owner, arguments: {service_id: checkout, admin: true}}
  - expect:
      any-of:
        - {error: {kind: [tool, protocol]}, handler: {calls: 1}}
        - {result: {}, handler: {calls: 2, arguments: {$$exact: {service_id: checkout}}}}
