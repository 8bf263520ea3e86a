title: With the option `elicitation`, the client asks with `handle`, and gives the server the answer
level: should
client: sdk
server: raw
revisions: ">=2025-06-18,<2026-07-28"
tools: [{name: greet}]
replies:
  - to: tools/call
    silent: true
    before:
      - jsonrpc: "2.0"
        id: asked
        method: elicitation/create
        params: {message: Go on?, requestedSchema: {type: object, properties: {sure: {type: boolean}}}}
steps:
  - connect: {answers: &answer {action: accept, content: {sure: true}}}
  - call: {tool: greet, arguments: {}, as: held}
  - wait: {client: {id: asked}}
  - expect: {result: {result: *answer}}
