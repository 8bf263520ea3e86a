title: What a signature says about a parameter, beyond its type, is listed
level: advice
server: high-level
tools:
  - name: book
    inputSchema:
      type: object
      properties: {$$row: properties}
each:
  descriptions:
    properties:
      guest: {type: string, description: "Who is coming, e.g. Zoë"}
      nights:
        {type: array, description: One for each night, items: {type: integer, description: A room}}
  annotations:
    properties:
      guest:
        {type: string, title: Name of the guest, examples: [Zoë], deprecated: true, x-order: 0}
  formats:
    properties:
      day: {type: string, format: date}
      arrival: {type: string, format: date-time}
      booking: {type: string, format: uuid}
      site: {type: string, format: uri}
steps:
  - connect
  - list
  - expect: {tools: {book: {inputSchema: {properties: {$$row: properties}}}}}
