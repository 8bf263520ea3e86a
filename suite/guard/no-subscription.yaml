title: Without a subscription the guard lists before each call, past any cache
level: advice
client: guarded
server: raw
revisions: ">=2026-07-28"
tools:
  - from: "_tools.yaml:score"
replies:
  - {to: tools/list, patch: [{op: replace, path: /result/ttlMs, value: 600000}]}
  - {$$row: reply}
each:
  refused:
    reply: {to: subscriptions/listen, error: {code: -32601, message: Method not found}}
  ended:
    reply:
      to: subscriptions/listen
      before:
        - jsonrpc: "2.0"
          method: notifications/subscriptions/acknowledged
          params:
            _meta: {io.modelcontextprotocol/subscriptionId: {$$request: /id}}
            notifications: {toolsListChanged: true}
      result: {resultType: complete}
steps:
  - connect
  - list
  - call: {tool: score}
  - mutate-schema: {tool: score, outputSchema: null, notify: false}
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: waits for approval}}
      handler: {calls: 1}
