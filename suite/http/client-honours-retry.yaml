title: The client does not reconnect before the delay that the server set has passed
covers: [http.retry-field-honoured]
client: sdk
server: raw
revisions: [2025-11-25]
transports: [http]
tools:
  - {name: polled}
replies:
  - to: tools/call
    http: {stream: true}
    text: |+
      id: first
      retry: 600000
      data:

steps:
  - connect
  - list
  # This outlasts the SDKs' own delay of a second. The control is `client-resumes-stream`.
  - call: {tool: polled, timeout: 1.5}
  - expect:
      error: {kind: [client, transport]}
      wire: {http: {$$not: {$$contains: {request: {headers: {last-event-id: first}}}}}}
