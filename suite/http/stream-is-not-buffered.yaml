title: An event stream tells proxies not to buffer it
level: should
covers: [http.no-buffering-header]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:reporting"
steps:
  - connect
  - call: {tool: reporting, progress: true}
  - expect:
      result: {content: [{text: done}]}
      http:
        headers:
          $$any-of: [{x-accel-buffering: "no"}, {content-type: {$$contains: application/json}}]
  - listen
  - expect: {result: {}, http: {headers: {x-accel-buffering: "no"}}}
