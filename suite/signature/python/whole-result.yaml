title: A function can return a whole result, and only a success is held against its type
level: advice
covers: [output.error-results-unspecified]
link: https://github.com/modelcontextprotocol/python-sdk/pull/2466
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: stock, native: {python: "whole.py:stock"}}
  - {name: receipt, native: {python: "whole.py:receipt"}}
steps:
  - connect
  - list
  - expect:
      tools:
        stock: {outputSchema: {$$accepts: [{count: 3}], $$rejects: [{content: []}]}}
        receipt: {outputSchema: {$$absent: true}}
  - call: {tool: receipt}
  - expect:
      result: {structuredContent: {$$exact: {paid: true}}}
  - call: {tool: stock, arguments: {item: bolt}}
  - expect:
      result: {content: [{text: Three left}], structuredContent: {$$exact: {count: 3}}}
  - call: {tool: stock, arguments: {item: nut}}
  - expect:
      error: {kind: tool, message: no such item}
