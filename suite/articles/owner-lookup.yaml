title: lookup_service_owner finds a known service, and reports an unknown one as a tool error
level: should
covers: [error.tool-failure-in-result]
client: {$$row: client}
server: {$$row: server}
transports: {$$row: transports}
revisions: ">=2025-06-18"
tools:
  - from: {$$row: tool}
each:
  declared:
    tool: "_tools.yaml:lookup_service_owner"
    client: raw
    server: [low-level, high-level]
    transports: [stdio, http]
  hand-written:
    tool: "_tools.yaml:hand_written_lookup"
    client: [raw, sdk]
    server: high-level
    transports: [stdio, http]
  in-memory:
    tool: "_tools.yaml:hand_written_lookup"
    client: sdk
    server: high-level
    transports: [memory]
steps:
  - connect
  - list
  - call: {tool: lookup_service_owner, arguments: {service_id: checkout}}
  - expect:
      result:
        structuredContent: &owner
          $$exact: {service_id: checkout, team: commerce-platform, runbook_path: /runbooks/checkout}
        content: {$$contains: {type: text, text: {$$json: *owner}}}
      handler: {calls: 1, arguments: {service_id: checkout}}
  - call: {tool: lookup_service_owner, arguments: {service_id: search}}
  - expect:
      error: {kind: tool, message: {$$contains: No such service}}
      handler: {calls: 2}
