title: A client enforces the keywords of 2020-12 in a schema that declares it
level: should
covers: [output.client-validates, schema.honour-dialect]
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - name: echo
    outputSchema:
      $schema: https://json-schema.org/draft/2020-12/schema
      $dynamicAnchor: node
      type: object
      properties:
        pair: {prefixItems: [{type: integer}]}
        child: {$dynamicRef: "#node"}
    handler: {echoes: true}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {pair: [1], child: {pair: [2]}}}
  - call: {tool: echo, arguments: {pair: [a]}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: echo, arguments: {child: {pair: [a]}}}
  - expect: {error: {kind: client}, handler: {calls: 3}}
