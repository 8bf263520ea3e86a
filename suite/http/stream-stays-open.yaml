title: The stream of a request stays open while other requests come and go
level: should
covers: [http.stream-not-closed-early]
server: low-level
revisions: [2025-03-26, 2025-06-18]
transports: [http]
tools:
  - from: "_tools.yaml:held"
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: held, progress: true, as: first}
  - request: {method: tools/call, params: {name: quick}}
  - request: {method: ping}
  - expect:
      history: {http: {$$contains: {request: {body: {params: {name: held}}}, ended: false}}}
  - release: held
  - await: first
  - expect: {result: {content: [{text: done}]}}
