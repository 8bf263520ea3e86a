title: A request for input is not held against the tool's output schema
level: advice
covers: [mrtr.allowed-on-call]
revisions: ">=2026-07-28"
tools:
  - name: deploy
    outputSchema: {type: object, properties: {id: {type: integer}}, required: [id]}
    handler:
      result:
        resultType: input_required
        inputRequests:
          confirm: &question
            method: elicitation/create
            params: {mode: form, message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
steps:
  - connect: {capabilities: {elicitation: {form: {}}}}
  - call: {tool: deploy, arguments: {}}
  - expect: {result: {resultType: input_required, inputRequests: {confirm: *question}}}
