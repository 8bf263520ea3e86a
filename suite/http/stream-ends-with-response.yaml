title: The stream of a request delivers its response, and then ends
level: should
covers: [http.stream-has-response, http.stream-ends-after-response]
server: low-level
revisions: ">=2025-03-26"
transports: [http]
tools:
  - from: "_tools.yaml:reporting"
  - name: refusing
    handler: {progress: [{progress: 1}], raises: {code: -32602, message: no such record}}
steps:
  - connect
  - request: {id: 0, method: tools/call, params: {name: reporting, _meta: {progressToken: a}}}
  - expect:
      result: {content: [{text: done}]}
      http:
        ended: true
        $$any-of: [{body: {id: 0}}, {events: {$$contains: {data: {id: 0}}}}]
  - request: {id: b, method: tools/call, params: {name: refusing, _meta: {progressToken: b}}}
  - expect:
      error: {kind: [protocol, tool]}
      http:
        ended: true
        $$any-of: [{body: {id: b}}, {events: {$$contains: {data: {id: b}}}}]
