title: A client goes on listing and calling after the server has ended its subscription
level: advice
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: [{name: greet, handler: {returns: hello}}]
replies:
  - to: subscriptions/listen
    times: 1
    before:
      - jsonrpc: "2.0"
        method: notifications/subscriptions/acknowledged
        params:
          notifications: {$$row: granted}
          _meta: &tag {io.modelcontextprotocol/subscriptionId: {$$request: /id}}
    result: {resultType: complete, _meta: *tag}
each:
  granted: {granted: {toolsListChanged: true}}
  nothing-granted: {granted: {}}
steps:
  - connect
  - listen
  - expect: {any-of: [{result: {}}, {error: {kind: client}}]}
  - list
  - expect: {tools: {greet: {}}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
