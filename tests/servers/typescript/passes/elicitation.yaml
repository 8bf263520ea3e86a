title: The client offers elicitation and answers as it was told to
client: sdk
server: raw
revisions: [2025-06-18]
tools: []
steps:
  - connect: {answers: {action: decline}}
  - listen
  - send:
      message:
        jsonrpc: "2.0"
        id: asked
        method: elicitation/create
        params: {message: Confirm, requestedSchema: {type: object, properties: {}}}
  - expect:
      result: {action: decline}
