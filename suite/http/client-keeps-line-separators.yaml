title: The client does not end a line of an event stream at a Unicode line separator
covers: [http.client-reads-both]
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [http]
timeout: 4
tools:
  - {name: separated}
replies:
  - to: tools/call
    http: {stream: true}
    # JSON lets these three characters stand unescaped, and SSE ends lines only at CR and LF.
    text: "data: {\"jsonrpc\":\"2.0\",\"id\":$$id,\"result\":{\"resultType\":\"complete\",\
      \"content\":[{\"type\":\"text\",\"text\":\"a\u2028b\u2029c\u0085d\"}]}}\n\n"
steps:
  - connect
  - call: {tool: separated}
  - expect: {result: {content: [{text: "a\u2028b\u2029c\u0085d"}]}}
