title: A Go struct of arguments is listed, checked and filled as its type says
level: advice
covers: [input.server-validates]
server: high-level
tools:
  - {name: typed, native: {go: {$$row: function}}}
each:
  scalars:
    function: Scalars
    good: {text: a, count: 2, ratio: 0.5, flag: true}
    bad: {text: a, count: 2.5, ratio: 0.5, flag: true}
  required:
    function: Scalars
    good: {text: "", count: 0, ratio: 0, flag: false}
    bad: {text: "", count: 0, ratio: 0}
  omitempty:
    function: Optional
    good: {nullable: a}
    bad: {omitted: 1, nullable: a}
  pointer:
    function: Optional
    good: {omitted: a, nullable: null}
    bad: {omitted: a, nullable: 1}
  slice:
    function: Nested
    good: &order {items: [{name: bolt}], counts: {bolt: 2}, placed: "2026-01-02T03:04:05Z"}
    bad: {items: [{name: 1}], counts: {bolt: 2}, placed: "2026-01-02T03:04:05Z"}
  map:
    function: Nested
    good: *order
    bad: {items: [{name: bolt}], counts: {bolt: two}, placed: "2026-01-02T03:04:05Z"}
  time:
    function: Nested
    good: *order
    bad: {items: [{name: bolt}], counts: {bolt: 2}, placed: 2026}
  embedded:
    function: Tagged
    good: {name: bolt, Untagged: a}
    bad: {item: {name: bolt}, Untagged: a}
steps:
  - connect
  - call: {tool: typed, arguments: {$$row: good}}
  - expect: {result: {}, handler: {calls: 1, arguments: {$$row: good}}}
  - call: {tool: typed, arguments: {$$row: bad}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - list
  - expect:
      tools:
        typed: {inputSchema: {$$accepts: [{$$row: good}], $$rejects: [{$$row: bad}]}}
