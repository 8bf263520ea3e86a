title: A server never sends invalid deployments as a success
covers: [output.server-conforms, output.server-provides]
server: high-level
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:search_deployments"
steps:
  - connect
  - call: {tool: search_deployments, arguments: {projectId: shop}}
  - expect: {result: {structuredContent: {deployments: {$$length: 2}}}}
  - call: {tool: search_deployments, arguments: {projectId: missing-field}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}
  - call: {tool: search_deployments, arguments: {projectId: wrong-type}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 3}}
  - call: {tool: search_deployments, arguments: {projectId: unknown-state}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 4}}
  - call: {tool: search_deployments, arguments: {projectId: oversized}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 5}}
  - call: {tool: search_deployments, arguments: {projectId: prose-only}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 6}}
