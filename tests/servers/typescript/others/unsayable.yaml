title: What no signature can say skips the case; each row is named after the keyword
server: high-level
transports: [stdio]
tools:
  - name: take
    inputSchema: {type: object, properties: {value: {$$row: schema}}}
    handler: {returns: taken}
each:
  uniqueItems: {schema: {type: array, uniqueItems: true}}
  contains: {schema: {type: array, contains: {const: 1}}}
  prefixItems: {schema: {type: array, prefixItems: [{type: string}]}}
  minimum: {schema: {minimum: 1}}
  maxLength: {schema: {enum: [a, bb], maxLength: 1}}
  format: {schema: {type: string, format: hostname}}
  minProperties: {schema: {type: object, minProperties: 1}}
  required: {schema: {type: object, required: [a]}}
  const: {schema: {const: {a: 1}}}
  ref: {schema: {$ref: "#/$defs/Missing"}}
steps:
  - connect
  - list
  - expect:
      tools: {take: {}}
