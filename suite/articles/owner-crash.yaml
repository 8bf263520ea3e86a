title: A crash in lookup_service_owner is a failure that shows no traceback, path, login or query
level: advice
server: high-level
tools:
  - from: "_tools.yaml:hand_written_lookup"
steps:
  - connect
  - call: {tool: lookup_service_owner, arguments: {service_id: billing}}
  - expect:
      error: {kind: [tool, protocol]}
      handler: {calls: 1}
      no-leak: [Traceback, _owners.py, _owners.mjs]
  - call: {tool: lookup_service_owner, arguments: {service_id: checkout}}
  - expect: {result: {content: {$$contains: {text: {$$contains: commerce-platform}}}}}
  - call: {tool: lookup_service_owner, arguments: {service_id: billing}}
  - expect:
      error: {kind: [tool, protocol]}
      no-leak: [/srv/catalog, CANARY-2290, SELECT team]
