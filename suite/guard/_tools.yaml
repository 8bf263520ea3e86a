score:
  inputSchema:
    type: object
    properties: {depth: {type: integer}}
  outputSchema:
    type: object
    properties: {score: {type: integer, maximum: 100}}
    required: [score]
  handler: {returns: {score: 99}}
