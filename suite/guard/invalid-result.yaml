title: The guard withholds an invalid result, and says that the call was made
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
    handler: {result: {$$row: result}}
each:
  wrong-type: {result: {content: [], structuredContent: {score: planted}}}
  text-only: {result: {content: [{type: text, text: planted}]}}
  not-an-object: {result: {content: [], structuredContent: [planted]}}
  unknown-content: {result: {content: [{type: planted}], structuredContent: {score: 1}}}
steps:
  - connect
  - call: {tool: score}
  - expect:
      error:
        kind: client
        message: {$$contains: already made, $$not: {$$contains: planted}}
      handler: {calls: 1}
