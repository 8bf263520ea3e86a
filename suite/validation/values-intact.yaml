title: Every kind of JSON value leaves a client, and comes back to its caller, unchanged
level: advice
client: sdk
server: raw
revisions: ">=2025-06-18"
transports: [{$$row: transport}]
tools:
  - name: echo
    inputSchema: &open {type: object, properties: {unit: {type: string, default: ms}}}
    outputSchema: *open
    handler: {echoes: true}
each:
  stdio: {transport: stdio}
  http: {transport: http}
steps:
  - connect
  - list
  - call:
      tool: echo
      arguments: &values
        falsy: {zero: 0, no: false, text: "", list: [], map: {}, nothing: null}
        nothing: null
        numbers: [-1, 0.1, 1.0e-7, 1.7976931348623157e+308, 5.0e-324, 9007199254740991]
        lookalikes: ["5", "true", "null", '{"a": 1}', "[1]", "2026-07-28"]
        texts: [" padded ", "a\r\nb\n", "\0\e\\\"", "\u2028\u0085\ufeff", "e\u0301é", "日本語📦"]
        nested: [[null], [{a: [{b: null}]}]]
        "": empty key
        _meta: {progressToken: mine}
        name: not the tool
        camelCase: 1
        camel_case: 2
  - expect:
      handler: {arguments: {$$exact: *values}}
      result: {structuredContent: {$$exact: *values}}
