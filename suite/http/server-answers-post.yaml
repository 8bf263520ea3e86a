title: One URL answers every request, with JSON or an event stream
covers: [http.endpoint-post, http.endpoint-post-get, http.response-content-type]
server: low-level
revisions: ">=2025-03-26"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
  - from: "_tools.yaml:reporting"
  - {name: failing, handler: {fails: no such record}}
steps:
  - connect
  - expect:
      result: {}
      http: &typed {headers: {content-type: {$$regex: '^(application/json|text/event-stream) *(;|$)'}}}
  - list
  - expect: {tools: {quick: {}}, http: *typed}
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}, http: *typed}
  - call: {tool: reporting, progress: true}
  - expect: {result: {content: [{text: done}]}, http: *typed}
  - call: {tool: failing}
  - expect: {error: {kind: [tool, protocol]}, http: *typed}
  - call: {tool: quick, headers: {accept: "text/event-stream,application/json"}}
  - expect: {result: {content: [{text: done}]}, http: *typed}
  - call: {tool: quick, headers: {accept: "application/json;q=0.9, text/event-stream;q=0.8"}}
  - expect: {result: {content: [{text: done}]}, http: *typed}
  - call: {tool: quick, headers: {content-type: "application/json; charset=utf-8"}}
  - expect: {result: {content: [{text: done}]}, http: *typed}
