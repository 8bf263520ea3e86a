title: Defaults, unknown keywords and undeclared properties neither alter a result nor stop the check
level: advice
covers: [output.client-validates]
client: sdk
server: raw
revisions: ">=2025-06-18"
tools:
  - name: echo
    outputSchema:
      type: object
      x-owner: {type: nobody}
      properties:
        n: {type: integer, default: 1, deprecated: true, examples: [one]}
        unit: {type: string, default: ms, readOnly: true}
        code: {type: string, format: no-such-format, contentMediaType: application/json}
      required: [n]
    handler: {echoes: true}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: &plain {n: 7, code: "{", undeclared: null}}
  - expect: {result: {structuredContent: {$$exact: *plain}}}
  - call: {tool: echo, arguments: {}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
