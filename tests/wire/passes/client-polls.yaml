title: The raw client resumes as often as it takes, with the last id that was sound
server: raw
revisions: [2025-11-25]
transports: [http]
tools: []
replies:
  - {to: ping, http: {stream: true}, text: "id: first\nretry: 10\ndata:\n\n"}
  - {to: GET, times: 1, http: {stream: true}, text: ": nothing yet\n\n"}
  - {to: GET, times: 1, http: {stream: true}, text: "id: with\0nul\ndata:\n\nid: unfinished\n"}
  - {to: GET, times: 1, http: {stream: true}, text: "id: second\ndata:\n\n"}
  - {to: GET, times: 1, http: {stream: true}, text: "data: {\"jsonrpc\":\"2.0\",\"id\":$$id,\"result\":{}}\n\n"}
steps:
  - connect
  - request: {method: ping}
  - expect:
      wire:
        http:
          - verb: POST
          - &first {request: {headers: {last-event-id: first, mcp-session-id: session-1, mcp-protocol-version: 2025-11-25}}}
          - *first
          - *first
          - request: {headers: {last-event-id: second}}
      result: {}
