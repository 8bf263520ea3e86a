title: Defaults, descriptions and formats reach the listing, and defaults reach the handler
server: high-level
transports: [stdio]
tools:
  - name: book
    title: Book
    description: Books a room
    annotations: {readOnlyHint: false}
    inputSchema:
      type: object
      properties:
        nights: {type: integer, default: 1, description: How long}
        from: {type: string, format: date-time}
        mail: {type: string, format: email}
    outputSchema: {type: object, properties: {nights: {type: integer}}, required: [nights]}
    handler: {echoes: true}
steps:
  - connect
  - list
  - expect:
      tools:
        book:
          title: Book
          description: Books a room
          annotations: {readOnlyHint: false}
          inputSchema:
            properties:
              nights: {default: 1, description: How long}
              from: {format: date-time}
              mail: {format: email}
  - call: {tool: book, arguments: {}}
  - expect:
      result: {structuredContent: {$$exact: {nights: 1}}}
