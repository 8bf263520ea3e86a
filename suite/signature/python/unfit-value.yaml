title: A value that passes for its Python type but breaks the schema is no success
covers: [output.server-conforms]
link: https://github.com/modelcontextprotocol/python-sdk/issues/3341
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: good, native: {python: "serialization.py:count"}}
  - {name: bad, native: {python: {$$row: function}}}
each:
  nan: {function: "serialization.py:mean"}
  altered-model: {function: "serialization.py:altered"}
  serialization-alias: {function: "serialization.py:crate"}
  validation-alias: {function: "serialization.py:parcel"}
  computed-field: {function: "serialization.py:square"}
  excluded-field: {function: "serialization.py:account"}
  field-serializer: {function: "serialization.py:visit"}
steps:
  - connect
  - call: {tool: good}
  - expect: {conforms: true}
  - call: {tool: bad}
  - expect:
      handler: {calls: 1}
      any-of:
        - error: {kind: [tool, protocol]}
        - conforms: true
