title: With the option `update`, a tool in `set` replaces the one of that name, and one in `remove` goes
level: should
tools:
  - {name: first}
  - {name: second}
steps:
  - connect
  - mutate-schema:
      tool: second
      inputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
      notify: false
  - mutate-schema: {tool: first, remove: true, notify: false}
  - list
  - expect: {result: {tools: [{name: second, inputSchema: {required: [n]}}]}}
