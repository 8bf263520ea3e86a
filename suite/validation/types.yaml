title: A client enforces each JSON type, const and enum, and converts nothing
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
        integer: {type: integer}
        number: {type: number}
        string: {type: string}
        boolean: {type: boolean}
        nothing: {type: "null"}
        array: {type: array}
        object: {type: object}
        either: {type: [string, "null"]}
        const: {const: {a: [0]}}
        enum: {enum: [1, "on", null]}
    handler: {echoes: true}
steps:
  - connect
  - list
  - call:
      tool: echo
      arguments: {integer: 0, number: 0, string: "", boolean: false, nothing: null, array: [], object: {}}
  - call: {tool: echo, arguments: {integer: 1.0, number: 0.5, either: null, const: {a: [0]}, enum: null}}
  - call: {tool: echo, arguments: {integer: "5"}}
  - expect: &refused {error: {kind: client}, sent: {$$contains: tools/call}}
  - call: {tool: echo, arguments: {integer: 1.5}}
  - expect: *refused
  - call: {tool: echo, arguments: {integer: true}}
  - expect: *refused
  - call: {tool: echo, arguments: {number: null}}
  - expect: *refused
  - call: {tool: echo, arguments: {string: 5}}
  - expect: *refused
  - call: {tool: echo, arguments: {boolean: 0}}
  - expect: *refused
  - call: {tool: echo, arguments: {nothing: ""}}
  - expect: *refused
  - call: {tool: echo, arguments: {array: {}}}
  - expect: *refused
  - call: {tool: echo, arguments: {object: []}}
  - expect: *refused
  - call: {tool: echo, arguments: {either: false}}
  - expect: *refused
  - call: {tool: echo, arguments: {const: {a: [false]}}}
  - expect: *refused
  - call: {tool: echo, arguments: {enum: true}}
  - expect: *refused
  - call: {tool: echo, arguments: {enum: "On"}}
  - expect: *refused
