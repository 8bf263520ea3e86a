# A whole number from 0 to 100. Each scenario gives it a handler.
score:
  outputSchema:
    type: object
    properties: {score: {type: integer, minimum: 0, maximum: 100}}
    required: [score]
