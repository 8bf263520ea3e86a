title: A client answers no notification, not even one that it does not know
covers: [rpc.notification-unanswered]
client: sdk
server: raw
tools:
  - {name: greet, handler: {returns: hello}}
replies:
  - to: tools/call
    times: 1
    before:
      - {jsonrpc: "2.0", method: notifications/com.example/unheard-of, params: {n: 1}}
      - {jsonrpc: "2.0", method: notifications/message, params: {level: info, data: working}}
steps:
  - connect
  - call: {tool: greet}
  - call: {tool: greet}
  - expect:
      result: {content: [{text: hello}]}
      history: {client: {$$each: {method: {$$type: string}}}}
