title: The answers and state of one call go into no other, during it or after it
covers: [mrtr.isolated]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: deploy, handler: {returns: deployed}}
replies:
  - to: tools/call
    times: 1
    result:
      resultType: input_required
      requestState: for-prod
      inputRequests:
        confirm:
          method: elicitation/create
          params: {mode: form, message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
  - {to: tools/call, when: {requestState: for-prod}, times: 1, silent: true}
steps:
  - connect: {answers: {action: accept, content: {sure: true}}}
  - call: {tool: deploy, arguments: {env: prod}, as: asking}
  - wait: {client: {params: {requestState: for-prod}}}
  - save: {retry: /result/id}
  - call: {tool: deploy, arguments: {env: test}}
  - expect: &clean
      wire: {client: {$$each: {params: {requestState: {$$absent: true}, inputResponses: {$$absent: true}}}}}
  - send: {message: {jsonrpc: "2.0", id: {$$saved: retry}, result: {resultType: complete, content: []}}}
  - await: asking
  - call: {tool: deploy, arguments: {env: prod}}
  - expect: *clean
