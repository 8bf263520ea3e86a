title: A client does not refuse a valid result by reading 2020-12 as an older dialect
covers: [schema.default-dialect, schema.honour-dialect]
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - {name: echo, outputSchema: {$$row: schema}, handler: {echoes: true}}
each:
  by-default:
    schema: &tuple
      type: object
      properties: {pair: {prefixItems: [{type: integer}, {type: string}], items: false}}
  declared:
    schema: {<<: *tuple, $schema: "https://json-schema.org/draft/2020-12/schema"}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {pair: [1, a]}}
  - expect: {result: {structuredContent: {pair: [1, a]}}}
