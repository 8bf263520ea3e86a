title: A text block holds the structured result as JSON
level: should
covers: [output.text-fallback]
server: {$$row: server}
revisions: ">=2025-06-18"
tools:
  - {name: report, outputSchema: {$$row: schema}, handler: {returns: {$$row: value}}}
each:
  every-type:
    server: [low-level, high-level]
    schema: {type: object}
    value: {none: null, zero: 0, off: false, pi: 3.14159265358979, text: "é\n\"🦀", list: [{}, []]}
  empty: {server: high-level, schema: {type: object}, value: {}}
steps:
  - connect
  - call: {tool: report}
  - expect:
      result:
        structuredContent: {$$exact: {$$row: value}}
        content: {$$contains: {type: text, text: {$$json: {$$exact: {$$row: value}}}}}
