title: The raw client opens the GET stream again when the server closes it
server: raw
revisions: [2025-11-25]
transports: [http]
tools: []
replies:
  - {to: GET, times: 1, http: {stream: true}, text: "id: first\nretry: 10\ndata:\n\n"}
  - {to: GET, times: 1, before: [{jsonrpc: "2.0", method: notifications/tools/list_changed}]}
steps:
  - connect
  - listen
  - wait: {server: {method: notifications/tools/list_changed}}
  - expect: {history: {http: {$$contains: {request: {headers: {last-event-id: first}}}}}}
