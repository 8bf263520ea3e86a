title: A summary, its JSON and the structured result of search_deployments all reach the caller
level: advice
client: sdk
server: low-level
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:search_deployments"
    handler:
      result: &result
        content:
          - {type: text, text: "One deployment: dep_123 succeeded."}
          - {type: text, text: '{"deployments":[{"deploymentId":"dep_123","state":"succeeded"}]}'}
        structuredContent: {deployments: [{deploymentId: dep_123, state: succeeded}]}
steps:
  - connect
  - list
  - expect:
      tools:
        search_deployments:
          outputSchema:
            type: object
            $$accepts: [{deployments: []}]
            $$rejects: [{}, {deployments: [{deploymentId: dep_123, state: paused}]}]
  - call: {tool: search_deployments, arguments: {projectId: shop}}
  - expect: {result: *result}
