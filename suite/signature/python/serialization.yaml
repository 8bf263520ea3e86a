title: The output schema describes a model as it is written out, not as it is read
# Refusing its own result breaks no rule. unfit-value.yaml has the must: not to send one that does not fit.
level: advice
covers: [output.server-conforms]
link: https://github.com/modelcontextprotocol/python-sdk/issues/3100
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: typed, native: {python: {$$row: function}}}
each:
  serialization-alias: {function: "serialization.py:crate"}
  validation-alias: {function: "serialization.py:parcel"}
  computed-field: {function: "serialization.py:square"}
  excluded-field: {function: "serialization.py:account"}
  field-serializer: {function: "serialization.py:visit"}
steps:
  - connect
  - call: {tool: typed}
  - expect: {conforms: true}
