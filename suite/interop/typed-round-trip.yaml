title: An SDK's client lists a typed tool, calls it and accepts its result
level: advice
client: sdk
revisions: ">=2025-06-18"
tools:
  - name: echo
    description: Gives its arguments back 📦
    inputSchema: &record
      type: object
      properties:
        count: {type: integer, minimum: 0}
        ratio: {type: number}
        flag: {type: boolean}
        label: {type: string}
        note: {type: [string, "null"]}
        state: {type: string, enum: [running, failed]}
        rows:
          type: array
          items: {type: object, properties: {id: {type: string}}, required: [id]}
      required: [count, ratio, flag, label, note, state, rows]
    outputSchema: *record
    handler: {echoes: true}
steps:
  - connect
  - list
  - expect: {tools: {echo: {description: Gives its arguments back 📦}}}
  - call:
      tool: echo
      arguments: &empty
        {count: 0, ratio: 0, flag: false, label: "", note: null, state: failed, rows: []}
  - expect: {result: {structuredContent: {$$exact: *empty}}, handler: {arguments: *empty}}
  - call:
      tool: echo
      arguments: &full
        count: 9007199254740991
        ratio: -0.1
        flag: true
        label: "Größe\n📦"
        note: a note
        state: running
        rows: [{id: a}, {id: b}]
  - expect: {result: {structuredContent: {$$exact: *full}}, handler: {arguments: *full}}
