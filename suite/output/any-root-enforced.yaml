title: A structured result that is no object is held against its schema too
covers: [output.server-conforms, output.server-provides]
server: high-level
revisions: ">=2026-07-28"
tools:
  - {name: good, outputSchema: &positive {type: integer, minimum: 1}, handler: {returns: 1}}
  - {name: zero, outputSchema: *positive, handler: {returns: 0}}
  - {name: none, outputSchema: *positive, handler: {returns: null}}
  - {name: mixed, outputSchema: {type: array, items: *positive}, handler: {returns: [1, a]}}
  - {name: nullable, outputSchema: {type: [integer, "null"]}, handler: {returns: null}}
steps:
  - connect
  - call: {tool: good}
  - expect: {conforms: true}
  - call: {tool: zero}
  - expect: &refused-or-mended
      any-of:
        - error: {kind: [tool, protocol]}
        - conforms: true
  - call: {tool: none}
  - expect: *refused-or-mended
  - call: {tool: mixed}
  - expect: *refused-or-mended
  - call: {tool: nullable}
  - expect: *refused-or-mended
