title: A client gives no caller an answer to a request that it never made
level: advice
client: sdk
server: raw
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
replies:
  - to: tools/call
    before:
      - {jsonrpc: "2.0", id: 987654, result: {resultType: complete, content: [{type: text, text: stray}]}}
      - {jsonrpc: "2.0", id: never-asked, error: {code: -32603, message: stray}}
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
