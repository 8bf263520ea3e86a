title: A client keeps the caller's _meta on every retry, and gives up on a server that never stops asking
level: advice
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: deploy, handler: {returns: deployed}}
replies:
  - to: tools/call
    when: {arguments: {env: prod}}
    result:
      resultType: input_required
      inputRequests:
        confirm:
          method: elicitation/create
          params: {mode: form, message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
steps:
  - connect: {answers: {action: accept, content: {sure: true}}}
  - call: {tool: deploy, arguments: {env: prod}, meta: {com.example/tenant: blue}}
  - expect:
      error: {kind: client}
      wire:
        client: {$$filter: {keep: {method: tools/call}, match: {$$each: {params: {_meta: {com.example/tenant: blue}}}}}}
  - call: {tool: deploy, arguments: {env: test}}
  - expect: {result: {content: [{text: deployed}]}}
