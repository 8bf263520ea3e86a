title: A client enforces the keywords of arrays and objects, at any depth
level: should
covers: [output.client-validates]
client: sdk
server: raw
revisions: ">=2025-06-18"
tools:
  - name: echo
    outputSchema:
      type: object
      properties:
        rows: {items: {required: [id], properties: {id: {type: string}}}}
        sized: {minItems: 1, maxItems: 2, minProperties: 1, maxProperties: 2}
        unique: {uniqueItems: true}
        some: {contains: {const: 0}}
        map: {additionalProperties: {type: integer}, patternProperties: {^x-: {type: string}}}
        names: {propertyNames: {maxLength: 2}}
        inner: {properties: {never: false, any: true}}
      additionalProperties: false
    handler: {echoes: true}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {rows: [], sized: [1], unique: [1, true, "1"], some: [1, 0]}}
  - call: {tool: echo, arguments: {rows: [{id: a}], sized: {a: 1, b: 2}, map: {a: 1, x-a: b}}}
  - call: {tool: echo, arguments: {names: {ab: 1}, inner: {any: null}}}
  - call: {tool: echo, arguments: {extra: null}}
  - expect: &refused {error: {kind: client}, sent: {$$contains: tools/call}}
  - call: {tool: echo, arguments: {rows: [{id: a}, {}]}}
  - expect: *refused
  - call: {tool: echo, arguments: {rows: [{id: a}, {id: null}]}}
  - expect: *refused
  - call: {tool: echo, arguments: {sized: []}}
  - expect: *refused
  - call: {tool: echo, arguments: {sized: [1, 2, 3]}}
  - expect: *refused
  - call: {tool: echo, arguments: {sized: {}}}
  - expect: *refused
  - call: {tool: echo, arguments: {sized: {a: 1, b: 2, c: 3}}}
  - expect: *refused
  - call: {tool: echo, arguments: {unique: [{a: 1, b: 2}, {b: 2, a: 1}]}}
  - expect: *refused
  - call: {tool: echo, arguments: {some: [1, false]}}
  - expect: *refused
  - call: {tool: echo, arguments: {map: {a: b}}}
  - expect: *refused
  - call: {tool: echo, arguments: {map: {x-a: 1}}}
  - expect: *refused
  - call: {tool: echo, arguments: {names: {abc: 1}}}
  - expect: *refused
  - call: {tool: echo, arguments: {inner: {never: null}}}
  - expect: *refused
