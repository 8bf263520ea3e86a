title: A failure that a tool reports comes back as an error result, with its text
level: should
covers: [error.tool-failure-in-result]
tools:
  - name: order
    inputSchema: {type: object, properties: {item: {type: string}}, required: [item]}
    handler:
      - {when: {item: sold-out}, fails: out of stock}
      - {when: {item: foreign}, fails: "Größe \"大\" fehlt:\n100% {sold} 📏"}
      - {when: {item: silent}, fails: ""}
      - returns: ordered
steps:
  - connect
  - call: {tool: order, arguments: {item: sold-out}}
  - expect:
      error: {kind: tool, message: {$$contains: out of stock}}
      handler: {calls: 1}
  - call: {tool: order, arguments: {item: foreign}}
  - expect:
      error: {kind: tool, message: {$$contains: "Größe \"大\" fehlt:\n100% {sold} 📏"}}
  - call: {tool: order, arguments: {item: silent}}
  - expect: {error: {kind: tool}}
  - call: {tool: order, arguments: {item: tea}}
  - expect: {result: {content: [{text: ordered}]}, handler: {calls: 4}}
