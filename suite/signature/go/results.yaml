title: A value of a Go handler's own result type is sent, and fits the schema inferred from that type
level: advice
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: typed, native: {go: {$$row: function}}}
each:
  struct:
    function: Nested
    arguments: &order {items: [{name: bolt}], counts: {bolt: 2}, placed: "2026-01-02T03:04:05Z"}
    value: {$$exact: *order}
  nil-field: {function: Optional, arguments: {nullable: null}, value: {$$exact: {nullable: null}}}
  nil-slice: {function: ZeroList, arguments: {}, value: {items: {$$any-of: [null, []]}}}
  nil-map: {function: ZeroMap, arguments: {}, value: {counts: {$$any-of: [null, {$$exact: {}}]}}}
  bytes: {function: Bytes, arguments: {}, value: {data: Ym9sdA==}}
steps:
  - connect
  - list
  - call: {tool: typed, arguments: {$$row: arguments}}
  - expect: {result: {structuredContent: {$$row: value}}}
