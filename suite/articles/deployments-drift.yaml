title: When deploymentId is renamed, a client that lists again holds results to the new name
level: should
covers: [output.client-validates]
client: sdk
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:search_deployments"
    handler:
      - when: {projectId: old}
        returns: {deployments: [{deploymentId: dep_123, state: succeeded}]}
      - returns: {deployments: [{id: dep_123, state: succeeded}]}
steps:
  - connect
  - list
  - call: {tool: search_deployments, arguments: {projectId: old}}
  - expect: {result: {structuredContent: {deployments: [{deploymentId: dep_123}]}}}
  - call: {tool: search_deployments, arguments: {projectId: new}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - mutate-schema:
      tool: search_deployments
      patch:
        - op: move
          from: /outputSchema/properties/deployments/items/properties/deploymentId
          path: /outputSchema/properties/deployments/items/properties/id
        - {op: replace, path: /outputSchema/properties/deployments/items/required/0, value: id}
  - list
  - call: {tool: search_deployments, arguments: {projectId: new}}
  - expect: {result: {structuredContent: {deployments: [{id: dep_123}]}}}
  - call: {tool: search_deployments, arguments: {projectId: old}}
  - expect: {error: {kind: client}, handler: {calls: 4}}
