title: A JSON Schema that is given to the high-level server is enforced in its own dialect
level: {$$row: level}
covers: [schema.default-dialect, schema.honour-dialect, input.server-validates]
server: high-level
revisions: ">=2026-07-28"
tools:
  - {name: take, native: {python: "_from_json_schema.py:take", typescript: {$$row: tool}, go: {$$row: go}}}
each:
  undeclared: {level: must, tool: "_from_json_schema.mjs:undeclared", go: Undeclared}
  # An SDK need not support this dialect.
  draft-07: {level: advice, tool: "_from_json_schema.mjs:draft07", go: Draft07}
steps:
  - connect
  - call: {tool: take, arguments: {row: [1], unit: kg}}
  - expect: {result: {}, handler: {calls: 1}}
  - call: {tool: take, arguments: {row: [one]}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: take, arguments: {row: [1, 2]}}
  - expect: *refused
  - call: {tool: take, arguments: {unit: kg}}
  - expect: *refused
