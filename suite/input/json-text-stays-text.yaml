title: A string whose text is JSON reaches the handler as that string
level: advice
link: https://github.com/modelcontextprotocol/python-sdk/issues/1112
server: high-level
tools:
  - name: note
    inputSchema: {type: object, properties: {body: {$$row: schema}}, required: [body]}
    handler: {returns: done}
each:
  string: {schema: {type: string}}
  constrained: {schema: {type: string, maxLength: 20, description: The text}}
  nullable: {schema: {type: [string, "null"]}}
  union: {schema: {anyOf: [{type: string}, {type: array}, {type: object}]}}
steps:
  - connect
  - call: {tool: note, arguments: &quoted {body: '"hello"'}}
  - expect: {handler: {arguments: *quoted}}
  - call: {tool: note, arguments: &number {body: "1.50"}}
  - expect: {handler: {arguments: *number}}
  - call: {tool: note, arguments: &boolean {body: "true"}}
  - expect: {handler: {arguments: *boolean}}
  - call: {tool: note, arguments: &object {body: '{"a": 1}'}}
  - expect: {handler: {arguments: *object}}
  - call: {tool: note, arguments: &array {body: "[1, 2]"}}
  - expect: {handler: {arguments: *array}}
  - call: {tool: note, arguments: &nothing {body: "null"}}
  - expect: {handler: {arguments: *nothing}}
