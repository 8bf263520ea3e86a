title: An empty object, a null and a zero that the schema requires are not left out
covers: [output.server-provides, output.server-conforms]
revisions: ">=2025-06-18"
tools:
  - name: empty
    outputSchema: {type: object, properties: {}, additionalProperties: false}
    handler: {returns: {}}
  - name: falsy
    outputSchema:
      type: object
      properties:
        owner: {type: [string, "null"]}
        count: {type: integer}
        done: {type: boolean}
        note: {type: string}
        rows:
          type: array
          items: {type: object, properties: {next: {type: "null"}}, required: [next]}
      required: [owner, count, done, note, rows]
    handler: {returns: {owner: null, count: 0, done: false, note: "", rows: [{next: null}]}}
steps:
  - connect
  - call: {tool: empty}
  - expect: {conforms: true}
  - call: {tool: falsy}
  - expect: {conforms: true}
