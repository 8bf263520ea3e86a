title: A client reads a schema as JSON Schema does, not as its own language would
level: advice
covers: [output.client-validates]
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - name: echo
    outputSchema: {type: object, properties: {value: {$$row: schema}}}
    handler: {echoes: true}
each:
  pattern-end: {schema: {pattern: "^a$"}, fits: a, breaks: "a\n"}
  pattern-digit: {schema: {pattern: '^\d$'}, fits: "7", breaks: "٧"}
  pattern-property: {schema: {pattern: '^\p{L}$'}, fits: é, breaks: "7"}
  format-is-a-note: {schema: {type: string, format: date-time}, fits: yesterday, breaks: 7}
  inherited-name: {schema: {required: [constructor]}, fits: {constructor: 1}, breaks: {}}
  nullable-means-nothing: {schema: {type: string, nullable: true}, fits: a, breaks: null}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {value: {$$row: fits}}}
  - call: {tool: echo, arguments: {value: {$$row: breaks}}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
