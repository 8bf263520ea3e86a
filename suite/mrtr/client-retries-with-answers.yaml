title: A client retries the same call under a new id, with an answer for each key and the state as it came
covers: [mrtr.client-supplies-inputs, mrtr.state-echoed, mrtr.new-id]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: deploy, handler: {returns: deployed}}
each:
  opaque: {state: " né+/=☃\n"}
  looks-like-json: {state: '{"b": 1.0,  "a": "\u00e9"}'}
  empty: {state: ""}
replies:
  - to: tools/call
    times: 1
    result:
      resultType: input_required
      requestState: {$$row: state}
      inputRequests:
        first: &question
          method: elicitation/create
          params: {mode: form, message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
        Second/clé: *question
steps:
  - connect: {answers: &answer {action: accept, content: {sure: false}}}
  - call: {tool: deploy, arguments: {env: prod}}
  - expect:
      result: {content: [{text: deployed}]}
      wire:
        client:
          $$filter:
            keep: {method: tools/call}
            match:
              $$all-of:
                - $$unique: /id
                - - params: {name: deploy}
                  - params:
                      name: deploy
                      arguments: {$$exact: {env: prod}}
                      requestState: {$$row: state}
                      inputResponses: {first: *answer, Second/clé: *answer}
