title: A returned list is also there as JSON in one text block
level: should
covers: [output.text-fallback]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: rows, native: {python: "wrapped.py:rows"}}
steps:
  - connect
  - call: {tool: rows}
  - expect:
      result:
        # With or without the SDK's wrapper.
        structuredContent: &rows {$$any-of: [[{id: 2}, {id: 1}], {result: [{id: 2}, {id: 1}]}]}
        content: {$$contains: {type: text, text: {$$json: *rows}}}
