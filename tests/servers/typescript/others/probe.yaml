title: The client checks output only after it has listed, and the handler has run either way
client: sdk
server: low-level
transports: [memory]
tools:
  - name: risk_score
    outputSchema:
      type: object
      properties:
        score: {type: integer, minimum: 0, maximum: 100}
      required: [score]
      additionalProperties: false
    handler:
      returns: {score: ninety-nine}
steps:
  - connect
  - call: {tool: risk_score, arguments: {}}
  - expect:
      result: {structuredContent: {score: ninety-nine}}
      sent: [tools/call]
  - list
  - call: {tool: risk_score, arguments: {}}
  - expect:
      error: {kind: client, code: -32602, message: {$$contains: data/score must be integer}}
      handler: {calls: 2}
