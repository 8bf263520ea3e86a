# One optional parameter of each JSON type.
typed:
  inputSchema:
    type: object
    properties:
      string: {type: string}
      integer: {type: integer}
      number: {type: number}
      boolean: {type: boolean}
      "null": {type: "null"}
      array: {type: array}
      object: {type: object}
  handler: {returns: done}
