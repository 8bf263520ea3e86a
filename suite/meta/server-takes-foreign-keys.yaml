title: A server takes _meta keys that it does not know, and keeps them out of the arguments
level: advice
tools:
  - name: echo
    inputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: echo, arguments: {n: 1}, meta: {com.example/tenant: {id: [1]}, n: 2, com.example/: true}}
  - expect: {handler: {arguments: {$$exact: {n: 1}}}}
