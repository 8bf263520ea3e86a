title: The client POSTs each message by itself, and accepts both kinds of answer
covers: [http.post-each-message, http.accept-both, http.body-single]
client: sdk
server: raw
revisions: ">=2025-06-18"
transports: [http]
tools:
  - from: "_tools.yaml:held"
  - from: "_tools.yaml:quick"
steps:
  - connect
  - list
  - listen
  - call: {tool: held, progress: true, as: running}
  - call: {tool: quick}
  - release: held
  - await: running
  - expect:
      history:
        http:
          $$filter:
            keep: {$$not: {verb: GET, request: {body: ""}}}
            match:
              $$each:
                verb: POST
                request:
                  body: {jsonrpc: "2.0"}
                  headers:
                    accept: {$$all-of: [{$$contains: application/json}, {$$contains: text/event-stream}]}
