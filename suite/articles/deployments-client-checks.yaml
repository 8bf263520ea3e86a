title: A client refuses invalid deployments, though the handler has already run
level: should
covers: [output.client-validates]
client: sdk
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:search_deployments"
steps:
  - connect
  - list
  - call: {tool: search_deployments, arguments: {projectId: missing-field}}
  - expect: {error: {kind: client}, handler: {calls: 1}}
  - call: {tool: search_deployments, arguments: {projectId: wrong-type}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: search_deployments, arguments: {projectId: unknown-state}}
  - expect: {error: {kind: client}, handler: {calls: 3}}
  - call: {tool: search_deployments, arguments: {projectId: oversized}}
  - expect: {error: {kind: client}, handler: {calls: 4}}
  - call: {tool: search_deployments, arguments: {projectId: prose-only}}
  - expect: {error: {kind: client}, handler: {calls: 5}}
  - call: {tool: search_deployments, arguments: {projectId: shop}}
  - expect: {result: {structuredContent: {deployments: {$$length: 2}}}}
  - call: {tool: search_deployments, arguments: {projectId: idle}}
  - expect: {result: {structuredContent: {deployments: []}}}
