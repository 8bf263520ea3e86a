title: Tools are changed, added and removed on a live server, and the client hears of it
client: [raw, sdk]
tools:
  - name: take
    inputSchema: {type: object, properties: {a: {type: string}}}
    outputSchema: {type: object, properties: {a: {type: string}}}
    handler: {echoes: true}
steps:
  - connect
  - mutate-schema:
      tool: take
      inputSchema: {type: object, properties: {b: {type: number}}, required: [b]}
  - list
  - expect:
      tools: {take: {inputSchema: {required: [b]}, outputSchema: {type: object}}}
  - mutate-schema: {tool: take, outputSchema: null}
  - mutate-schema: {tool: added, handler: {returns: new}}
  - list
  - expect:
      tools: {take: {outputSchema: {$$absent: true}}, added: {}}
  - call: {tool: take, arguments: {b: 1}}
  - expect:
      handler: {arguments: {b: 1}}
  - mutate-schema: {tool: take, handler: {returns: other}}
  - mutate-schema: {tool: take, remove: true}
  - list
  - expect:
      result: {tools: [{name: added}]}
