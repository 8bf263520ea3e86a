title: Each retry carries the state of the round before it, and none if that round gave none
covers: [mrtr.state-echoed, mrtr.state-not-invented, mrtr.new-id, mrtr.client-supplies-inputs]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: deploy, handler: {returns: deployed}}
replies:
  - to: tools/call
    times: 1
    result:
      resultType: input_required
      inputRequests:
        first: &question
          method: elicitation/create
          params: {mode: form, message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
  - {to: tools/call, times: 1, result: {resultType: input_required, requestState: one}}
  - {to: tools/call, times: 1, result: {resultType: input_required, requestState: two, inputRequests: {second: *question}}}
  - {to: tools/call, times: 1, result: {resultType: input_required, inputRequests: {third: *question}}}
steps:
  - connect: {answers: {action: decline}}
  - call: {tool: deploy}
  - expect:
      result: {content: [{text: deployed}]}
      wire:
        client:
          $$filter:
            keep: {method: tools/call}
            match:
              $$all-of:
                - $$unique: /id
                - - params: {requestState: {$$absent: true}}
                  - params: {requestState: {$$absent: true}, inputResponses: {first: {action: decline}}}
                  - params: {requestState: one}
                  - params: {requestState: two, inputResponses: {second: {action: decline}}}
                  - params: {requestState: {$$absent: true}, inputResponses: {third: {action: decline}}}
