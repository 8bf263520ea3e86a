title: A low-level server never refuses a call by a schema that it has since replaced
level: advice
server: low-level
tools:
  - name: take
    inputSchema: {type: object, properties: {value: {type: integer}}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: take, arguments: {value: 7}}
  - mutate-schema:
      tool: take
      inputSchema: {type: object, properties: {value: {type: string}}}
      notify: false
  - list
  - call: {tool: take, arguments: {value: seven}}
  - expect: {result: {}, handler: {calls: 2}}
