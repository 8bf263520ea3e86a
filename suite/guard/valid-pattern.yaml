title: The guard hands on a valid result that the SDK's own check cannot read
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - name: greet
    outputSchema:
      type: object
      properties: {word: {type: string, pattern: '^\p{L}+$'}}
    handler: {returns: {word: Grüße}}
steps:
  - connect
  - call: {tool: greet}
  - expect:
      result: {structuredContent: {word: Grüße}}
