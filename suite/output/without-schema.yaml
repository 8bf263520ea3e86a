title: Structured content needs no schema, and leaves the handler's own blocks alone
level: advice
covers: [output.schema-optional]
revisions: ">=2025-06-18"
tools:
  - name: summary
    handler:
      result: {content: [{type: text, text: Two open}], structuredContent: {open: 2}}
steps:
  - connect
  - call: {tool: summary}
  - expect:
      result:
        content: {$$contains: {type: text, text: Two open}}
        structuredContent: {$$exact: {open: 2}}
