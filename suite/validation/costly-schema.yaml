title: A schema that would take for ever to apply does not stall a client
level: should
covers: [schema.resource-bounds]
client: [sdk, guarded]
server: raw
revisions: ">=2026-07-28"
timeout: 4
tools:
  - from: _tools.yaml:gauge
  - from: _tools.yaml:gauge
    name: costly
    outputSchema: {type: object, properties: {n: {$ref: "#/$defs/a"}}, $defs: {$$row: definitions}}
each:
  circular:
    definitions:
      a: {allOf: [{$ref: "#/$defs/b"}]}
      b: {allOf: [{$ref: "#/$defs/a"}]}
  # Ten references to each next level: 10^12 checks, unless the client gives up or remembers.
  exponential:
    definitions:
      a: {allOf: [&b {$ref: "#/$defs/b"}, *b, *b, *b, *b, *b, *b, *b, *b, *b]}
      b: {allOf: [&c {$ref: "#/$defs/c"}, *c, *c, *c, *c, *c, *c, *c, *c, *c]}
      c: {allOf: [&d {$ref: "#/$defs/d"}, *d, *d, *d, *d, *d, *d, *d, *d, *d]}
      d: {allOf: [&e {$ref: "#/$defs/e"}, *e, *e, *e, *e, *e, *e, *e, *e, *e]}
      e: {allOf: [&f {$ref: "#/$defs/f"}, *f, *f, *f, *f, *f, *f, *f, *f, *f]}
      f: {allOf: [&g {$ref: "#/$defs/g"}, *g, *g, *g, *g, *g, *g, *g, *g, *g]}
      g: {allOf: [&h {$ref: "#/$defs/h"}, *h, *h, *h, *h, *h, *h, *h, *h, *h]}
      h: {allOf: [&i {$ref: "#/$defs/i"}, *i, *i, *i, *i, *i, *i, *i, *i, *i]}
      i: {allOf: [&j {$ref: "#/$defs/j"}, *j, *j, *j, *j, *j, *j, *j, *j, *j]}
      j: {allOf: [&k {$ref: "#/$defs/k"}, *k, *k, *k, *k, *k, *k, *k, *k, *k]}
      k: {allOf: [&l {$ref: "#/$defs/l"}, *l, *l, *l, *l, *l, *l, *l, *l, *l]}
      l: {allOf: [&m {$ref: "#/$defs/m"}, *m, *m, *m, *m, *m, *m, *m, *m, *m]}
      m: {type: integer}
steps:
  - connect
  - list
  - expect: &either {any-of: [{result: {}}, {error: {kind: client}}]}
  - call: {tool: costly, arguments: {n: 7}}
  - expect: *either
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
