title: The client POSTs one message or a batch, and never mixes responses with the rest
covers: [http.post-each-message, http.accept-both, http.body-single-or-batch]
client: sdk
server: raw
revisions: [2025-03-26]
transports: [http]
tools:
  - from: "_tools.yaml:quick"
replies:
  - {to: tools/call, before: [{jsonrpc: "2.0", id: p, method: ping}]}
steps:
  - connect
  - call: {tool: quick}
  - wait: {client: {id: p}}
  - expect:
      history:
        http:
          $$filter:
            keep: {$$not: {verb: GET, request: {body: ""}}}
            match:
              $$each:
                verb: POST
                request:
                  body:
                    $$any-of:
                      - jsonrpc: "2.0"
                      - $$each: {method: {$$type: string}}
                      - $$each: {method: {$$absent: true}}
                  headers:
                    accept: {$$all-of: [{$$contains: application/json}, {$$contains: text/event-stream}]}
