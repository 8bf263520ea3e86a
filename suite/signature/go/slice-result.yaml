title: From 2026-07-28 a Go handler can return a slice
level: advice
server: high-level
revisions: ">=2026-07-28"
tools:
  - {name: rows, native: {go: Rows}}
steps:
  - connect
  - list
  - expect:
      tools:
        rows: {outputSchema: {$$accepts: [[{name: bolt}]], $$rejects: [[{name: 1}], {name: bolt}]}}
  - call: {tool: rows, arguments: {}}
  - expect: {result: {structuredContent: [{name: bolt}]}}
