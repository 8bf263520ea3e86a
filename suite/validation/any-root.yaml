title: A client checks and returns structured content that is not an object
level: should
covers: [output.client-validates]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - name: value
    outputSchema: {type: {$$row: type}}
    handler:
      - when: {valid: true}
        result: {content: [], structuredContent: {$$row: fits}}
      - result: {content: [], structuredContent: {$$row: breaks}}
each:
  array: {type: array, fits: [], breaks: {}}
  zero: {type: integer, fits: 0, breaks: false}
  "false": {type: boolean, fits: false, breaks: ""}
  empty-string: {type: string, fits: "", breaks: null}
  "null": {type: "null", fits: null, breaks: 0}
steps:
  - connect
  - list
  - call: {tool: value, arguments: {valid: false}}
  - expect: {error: {kind: client}, handler: {calls: 1}}
  - call: {tool: value, arguments: {valid: true}}
  - expect: {result: {structuredContent: {$$exact: {$$row: fits}}}}
