title: A subscription outlasts a pause, and ends when the server shuts down
level: advice
server: low-level
revisions: [2026-07-28]
tools: []
steps:
  - connect
  - listen: {id: watch}
  - pause: 0.01
  - expect: {wire: {server: []}}
  - shut-down
  - wait: {server: {id: watch}}
  - expect: {result: {result: {resultType: complete}}}
