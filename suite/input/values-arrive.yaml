title: Numbers, booleans, null, arrays and objects reach the handler unchanged
level: advice
tools:
  - from: "_tools.yaml:typed"
steps:
  - connect
  - call:
      tool: typed
      arguments: &falsy {integer: 0, number: 0, boolean: false, "null": null, array: [], object: {}}
  - expect: {handler: {arguments: {$$exact: *falsy}}}
  - call:
      tool: typed
      arguments: &large {integer: 9007199254740991, number: 1.7976931348623157e308}
  - expect: {handler: {arguments: {$$exact: *large}}}
  - call: {tool: typed, arguments: &small {integer: -9007199254740991, number: 5e-324}}
  - expect: {handler: {arguments: {$$exact: *small}}}
  - call: {tool: typed, arguments: &precise {number: -0.30000000000000004, boolean: true}}
  - expect: {handler: {arguments: {$$exact: *precise}}}
  # JSON Schema counts 3.0 as an integer, and 3 as a number.
  - call: {tool: typed, arguments: &whole {integer: 3.0, number: 3}}
  - expect: {handler: {arguments: {$$exact: *whole}}}
  - call:
      tool: typed
      arguments: &mixed
        array: [3, 1, 1, "1", true, null, [], [[0]], {}, {a: null}]
        object:
          {"": 1, a.b: 2, A: 3, a: {b: {c: [null]}}, gone: null, _meta: {}, $ref: "#", 大: ""}
  - expect: {handler: {arguments: {$$exact: *mixed}}}
  # Nothing lingers from the calls before.
  - call: {tool: typed, arguments: {}}
  - expect: {handler: {calls: 7, arguments: {$$exact: {}}}}
