title: The raw client gives a stream up when it cannot be resumed
server: raw
revisions: [2025-11-25]
transports: [http]
tools: []
each:
  refused: {text: "id: first\nretry: 10\ndata:\n\n", requests: 2}
  id-withdrawn: {text: "id: first\ndata:\n\nid\ndata:\n\n", requests: 1}
  id-unfit-for-a-header: {text: "id: \x01\ndata:\n\n", requests: 1}
replies:
  - {to: ping, http: {stream: true}, text: {$$row: text}}
  - {to: GET, http: {status: 405}}
steps:
  - connect
  - request: {method: ping}
  - expect: {error: {kind: transport}, wire: {http: {$$length: {$$row: requests}}}}
