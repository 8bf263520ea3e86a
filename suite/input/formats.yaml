title: A parameter whose type is a date, a UUID or a URI refuses text that is none
# JSON Schema 2020-12 makes `format` an annotation, so a validator may ignore it.
level: advice
covers: [input.server-validates]
server: high-level
tools:
  - name: book
    inputSchema:
      type: object
      properties:
        day: {type: string, format: date}
        arrival: {type: string, format: date-time}
        booking: {type: string, format: uuid}
        site: {type: string, format: uri}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: book, arguments: {day: 2026-02-30}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 0}}
  - call: {tool: book, arguments: {arrival: tomorrow}}
  - expect: *refused
  - call: {tool: book, arguments: {booking: "1234"}}
  - expect: *refused
  - call: {tool: book, arguments: {site: no scheme}}
  - expect: *refused
  - call:
      tool: book
      arguments:
        day: 2028-02-29
        arrival: "2028-02-29T15:00:00+02:00"
        booking: 3f2b8c1e-9d4a-4c6b-8e7f-0a1b2c3d4e5f
        site: "urn:example:hotel"
  - expect: {result: {}, handler: {calls: 1}}
