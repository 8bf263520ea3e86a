title: A client enforces composed, conditional and referenced schemas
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
        all: {allOf: [{minimum: 1}, {maximum: 3}]}
        any: {anyOf: [{type: string}, {type: "null"}]}
        one: {oneOf: [{multipleOf: 2}, {multipleOf: 3}]}
        not: {not: {type: string}}
        branch: {if: {type: string}, then: {maxLength: 1}, else: {minimum: 0}}
        local: {$ref: "#/$defs/count"}
        escaped: {$ref: "#/$defs/a~1b"}
        child: {$ref: "#"}
      $defs:
        count: {type: integer}
        a/b: {type: boolean}
    handler: {echoes: true}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {all: 2, any: null, one: 4, not: 0, branch: a, local: 1}}
  - call: {tool: echo, arguments: {branch: 0, escaped: true, child: {child: {local: 1}}}}
  - call: {tool: echo, arguments: {all: 4}}
  - expect: &refused {error: {kind: client}, sent: {$$contains: tools/call}}
  - call: {tool: echo, arguments: {any: 0}}
  - expect: *refused
  - call: {tool: echo, arguments: {one: 6}}
  - expect: *refused
  - call: {tool: echo, arguments: {one: 5}}
  - expect: *refused
  - call: {tool: echo, arguments: {not: ""}}
  - expect: *refused
  - call: {tool: echo, arguments: {branch: ab}}
  - expect: *refused
  - call: {tool: echo, arguments: {branch: -1}}
  - expect: *refused
  - call: {tool: echo, arguments: {local: one}}
  - expect: *refused
  - call: {tool: echo, arguments: {escaped: 1}}
  - expect: *refused
  - call: {tool: echo, arguments: {child: {child: {local: one}}}}
  - expect: *refused
