title: A client does not take another subscription's acknowledgement for its own
covers: [listen.client-correlates]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools: [{name: first}]
replies:
  - to: subscriptions/listen
    times: 1
    before:
      - jsonrpc: "2.0"
        method: notifications/subscriptions/acknowledged
        params:
          notifications: {toolsListChanged: true}
          _meta: {io.modelcontextprotocol/subscriptionId: someone-else}
    error: {code: -32603, message: Too many subscriptions}
steps:
  - connect
  - listen
  - expect: {error: {kind: [protocol, client]}}
  - listen
  - mutate-schema: {tool: second, handler: {returns: done}}
  - list
  - expect: {tools: {second: {}}}
