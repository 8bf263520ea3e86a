title: search_deployments gives a populated and an empty result, each with text that agrees
level: should
covers: [output.text-fallback]
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:search_deployments"
steps:
  - connect
  - call: {tool: search_deployments, arguments: {projectId: shop}}
  - expect:
      result:
        structuredContent: &populated
          $$exact:
            deployments:
              - {deploymentId: dep_123, state: succeeded}
              - {deploymentId: dep_124, state: running}
        content: {$$contains: {type: text, text: {$$json: *populated}}}
  - call: {tool: search_deployments, arguments: {projectId: idle}}
  - expect:
      result:
        structuredContent: &empty {$$exact: {deployments: []}}
        content: {$$contains: {type: text, text: {$$json: *empty}}}
