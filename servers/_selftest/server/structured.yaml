title: A high-level handler returns the value of `return` as the tool's structured output
server: high-level
revisions: ">=2025-06-18"
tools:
  - name: give
    outputSchema:
      type: object
      properties: {someText: {type: string}, zero: {type: integer}}
      required: [someText, zero]
    handler: {returns: &value {someText: " Né\n☃ ", zero: 0}}
steps:
  - connect
  - call: {tool: give, arguments: {}}
  - expect: {result: {structuredContent: {$$exact: *value}}}
