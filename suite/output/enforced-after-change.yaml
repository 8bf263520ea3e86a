title: Each result is held against its own tool's schema as that stands now
# Advice, because no rule says that an API must let a schema be changed.
level: advice
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: changing, from: "_tools.yaml:score", handler: {returns: {score: 99}}}
  - {name: steady, from: "_tools.yaml:score", handler: {returns: {score: 99}}}
steps:
  - connect
  - call: {tool: changing}
  - expect: {conforms: true}
  - mutate-schema:
      tool: changing
      patch: [{op: replace, path: /outputSchema/properties/score/maximum, value: 10}]
      notify: false
  - call: {tool: changing}
  - expect:
      any-of:
        - error: {kind: [tool, protocol]}
        - result: {structuredContent: {score: {$$schema: {maximum: 10}}}}
  - call: {tool: steady}
  - expect: {conforms: true}
  - mutate-schema: {tool: changing, handler: {returns: {score: 10}}, notify: false}
  - call: {tool: changing}
  - expect: {conforms: true}
