# It returns its arguments, so each call chooses whether the result fits the schema.
gauge:
  outputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
  handler: {echoes: true}
