title: A return type that has no JSON Schema falls back to text
level: advice
link: https://github.com/modelcontextprotocol/python-sdk/pull/2435
server: high-level
tools:
  - {name: typed, native: {python: {$$row: function}}}
each:
  callable-field: {function: "unschemable.py:job"}
  opaque-class: {function: "unschemable.py:opaque"}
  opaque-items: {function: "unschemable.py:opaque_items"}
steps:
  - connect
  - call: {tool: typed}
  - expect:
      result: {content: [{type: text, text: {$$contains: nightly}}]}
