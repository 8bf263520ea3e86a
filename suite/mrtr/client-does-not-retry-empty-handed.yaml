title: A client that cannot give the requested input does not retry without it
covers: [mrtr.client-supplies-inputs]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: deploy, handler: {returns: deployed}}
replies:
  - to: tools/call
    when: {arguments: {env: prod}}
    times: 1
    result:
      resultType: input_required
      requestState: one
      inputRequests:
        confirm:
          method: elicitation/create
          params: {mode: form, message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
steps:
  - connect
  - call: {tool: deploy, arguments: {env: test}}
  - expect: {result: {content: [{text: deployed}]}}
  - call: {tool: deploy, arguments: {env: prod}}
  - expect:
      any-of:
        - {error: {kind: client}, handler: {calls: 1}}
        - {result: {resultType: input_required}, handler: {calls: 1}}
        - wire: {client: {$$contains: {params: {inputResponses: {confirm: {action: {$$any-of: [decline, cancel]}}}}}}}
