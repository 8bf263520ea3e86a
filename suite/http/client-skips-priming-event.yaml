title: The client reads past an event that has an id and no data
covers: [http.client-reads-both]
client: sdk
server: raw
revisions: [2025-11-25]
transports: [http]
timeout: 4
tools:
  - {name: primed}
replies:
  - to: tools/call
    http: {stream: true}
    text: |+
      id: 1
      data:

      id: 2
      data: {"jsonrpc":"2.0","id":$$id,"result":{"content":[{"type":"text","text":"done"}]}}

steps:
  - connect
  - call: {tool: primed}
  - expect: {result: {content: [{text: done}]}}
