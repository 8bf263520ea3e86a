title: A tool that requires nothing can be called with empty arguments or with none
level: advice
covers: [input.no-parameters]
tools:
  - {name: bare, handler: {returns: done}}
  - name: optional
    inputSchema: {type: object, properties: {limit: {type: integer}}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: bare, arguments: {}}
  - expect: &first {handler: {calls: 1, arguments: {$$exact: {}}}}
  - call: {tool: optional, arguments: {}}
  - expect: *first
  - call: {tool: bare}
  - expect: &second {handler: {calls: 2, arguments: {$$exact: {}}}}
  - call: {tool: optional}
  - expect: *second
