title: A client enforces the limits on numbers and strings, right at their bounds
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
        closed: {minimum: 0, maximum: 100}
        open: {exclusiveMinimum: 0, exclusiveMaximum: 1}
        step: {multipleOf: 0.25}
        sized: {minLength: 2, maxLength: 3}
        anchored: {pattern: "^[a-z]+$"}
        anywhere: {pattern: "b+"}
    handler: {echoes: true}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {closed: 0, open: 0.001, step: -0.75, sized: ab, anchored: abc}}
  - call: {tool: echo, arguments: {closed: 100, open: 0.999, sized: 📦📦📦, anywhere: abc}}
  - call: {tool: echo, arguments: {closed: -0.001}}
  - expect: &refused {error: {kind: client}, sent: {$$contains: tools/call}}
  - call: {tool: echo, arguments: {closed: 101}}
  - expect: *refused
  - call: {tool: echo, arguments: {open: 0}}
  - expect: *refused
  - call: {tool: echo, arguments: {open: 1}}
  - expect: *refused
  - call: {tool: echo, arguments: {step: 0.3}}
  - expect: *refused
  - call: {tool: echo, arguments: {sized: 📦}}
  - expect: *refused
  - call: {tool: echo, arguments: {sized: abcd}}
  - expect: *refused
  - call: {tool: echo, arguments: {anchored: aBc}}
  - expect: *refused
  - call: {tool: echo, arguments: {anywhere: ""}}
  - expect: *refused
