title: A client finds its answer behind stray output, or on a line that ends in CRLF
level: advice
client: sdk
server: raw
transports: [stdio]
tools:
  - {name: greet, handler: {returns: usual}}
replies:
  - to: tools/call
    when: {arguments: {odd: ending}}
    text: "{\"jsonrpc\": \"2.0\", \"id\": $$id, \"result\": {\"resultType\": \"complete\", \"content\": []}}\r"
  - to: tools/call
    when: {arguments: {odd: noise}}
    text: |-
      Listening on stdio

      {"level": "info"}
      {"jsonrpc": "2.0", "id": $$id, "result": {"resultType": "complete", "content": []}}
steps:
  - connect
  - call: {tool: greet, arguments: {odd: ending}}
  - expect: {result: {content: []}}
  - call: {tool: greet, arguments: {odd: noise}}
  - expect: {result: {content: []}}
