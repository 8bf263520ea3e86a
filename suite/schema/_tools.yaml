# An API may leave validation to its user. A string that reaches this handler shows that it does.
probe:
  inputSchema: {type: object, properties: {value: {type: integer}}}
  handler: {returns: done}

# The types that schema generators find hardest.
intricate:
  inputSchema: &intricate
    type: object
    properties:
      anything: {}
      pair: {type: array, prefixItems: [{type: string}, {type: integer}], minItems: 2, maxItems: 2}
      share: {type: number, exclusiveMinimum: 0}
      maybe: {type: [integer, "null"]}
      home: {$ref: "#/$defs/Place"}
      work: {$ref: "#/$defs/Place"}
    $defs:
      Place:
        type: object
        properties:
          name: {type: string}
          within: {type: array, items: {$ref: "#/$defs/Place"}}
        required: [name]
  outputSchema: *intricate
