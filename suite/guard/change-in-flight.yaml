title: The guard holds a result to the schema under which the call went out
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
    handler: {returns: {score: {$$row: score}}, waits: true}
each:
  fits-only-the-old:
    score: 99
    outcome: {result: {structuredContent: {score: 99}}}
  fits-only-the-new:
    score: high
    outcome: {error: {kind: client, message: {$$contains: already made}}}
steps:
  - connect
  - call: {tool: score, as: slow}
  - mutate-schema:
      tool: score
      patch: [{op: replace, path: /outputSchema/properties/score, value: {type: string}}]
  - list
  - release: score
  - await: slow
  - expect: {$$row: outcome}
