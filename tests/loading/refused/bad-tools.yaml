title: Bad tools
tools:
  - {name: a, outputschema: {}}  # refused: did you mean "outputSchema"?
  - {name: b, handler: {returns: 1, wiats: true}}  # refused: did you mean "waits"?
  - {name: c, handler: {returns: 1, fails: no}}  # refused: takes only one of
  - {name: d, handler: []}  # refused: is empty
  - {name: e, handler: [{returns: 1}, {returns: 2}]}  # refused: can never run
  - {name: f, handler: {when: {$$regex: "["}, returns: 1}}  # refused: ECMA-262
steps:
  - connect
  - list
  - expect: {result: {}}
