title: A low-level handler gets the arguments as they were sent, undeclared ones included
level: advice
covers: [input.no-parameters]
server: low-level
tools:
  - {name: bare, handler: {returns: done}}
  - name: partial
    inputSchema: {type: object, properties: {id: {type: integer}}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: bare, arguments: &sent {id: 1, extra: null, json: "[1]", _meta: {a: 1}, "": ""}}
  - expect: &whole {handler: {arguments: {$$exact: *sent}}}
  - call: {tool: partial, arguments: *sent}
  - expect: *whole
