title: Where zod changes a result in checking it, what goes out still fits the listed schema
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: good, native: {typescript: "results.mjs:evenNumber"}}
  - {name: converted, native: {typescript: {$$row: tool}}}
each:
  default: {tool: "results.mjs:defaulted"}
  coercion: {tool: "results.mjs:coerced"}
  pipe: {tool: "results.mjs:piped"}
steps:
  - connect
  - call: {tool: good}
  - expect: {conforms: true}
  - call: {tool: converted}
  - expect:
      handler: {calls: 1}
      any-of:
        - error: {kind: [tool, protocol]}
        - conforms: true
