title: The client reads an event stream that uses the rarer parts of the SSE standard
covers: [http.client-reads-both]
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [http]
timeout: 4
tools:
  - {name: framed}
each:
  carriage-returns:
    text: "data: {\"jsonrpc\":\"2.0\",\"id\":$$id,\r\
      data: \"result\":{\"resultType\":\"complete\",\"content\":[]}}\r\r: end\r"
  byte-order-mark:
    text: "\uFEFFdata: {\"jsonrpc\":\"2.0\",\"id\":$$id,\
      \"result\":{\"resultType\":\"complete\",\"content\":[]}}\n\n"
replies:
  - {to: tools/call, http: {stream: true}, text: {$$row: text}}
steps:
  - connect
  - call: {tool: framed}
  - expect: {result: {content: []}}
