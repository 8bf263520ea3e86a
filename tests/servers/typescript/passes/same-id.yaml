title: A schema's $id in one case means nothing in the next
client: sdk
server: low-level
transports: [memory]
tools:
  - name: get
    outputSchema:
      $id: https://example.test/value
      type: object
      properties: {value: {const: {$$row: value}}}
    handler:
      returns: {value: {$$row: value}}
each: {a: {value: 1}, b: {value: 2}, c: {value: 3}, d: {value: 4}}
steps:
  - connect
  - list
  - call: {tool: get}
  - expect:
      result: {structuredContent: {value: {$$row: value}}}
