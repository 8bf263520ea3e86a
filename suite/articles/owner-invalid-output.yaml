title: An owner without a team is never sent as a success
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:hand_written_lookup"
steps:
  - connect
  - call: {tool: lookup_service_owner, arguments: {service_id: checkout}}
  - expect: {result: {structuredContent: {team: commerce-platform}}}
  - call: {tool: lookup_service_owner, arguments: {service_id: orphan}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}
