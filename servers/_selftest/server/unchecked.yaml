title: A low-level server passes on definitions, arguments and results with nothing added or dropped
server: low-level
tools:
  - name: take
    description: Takes anything
    inputSchema: &schema {type: object, properties: {someName: {type: object}}}
    handler:
      result:
        content: &content [{type: text, text: " Né\n☃ "}, {type: text, text: second}]
        structuredContent: &value {someName: {none: null, zero: 0, "no": false, items: [1.5, ""]}}
steps:
  - connect
  - list
  - expect: {tools: {take: {description: Takes anything, inputSchema: {$$exact: *schema}}}}
  - call: {tool: take, arguments: *value}
  - expect:
      handler: {arguments: {$$exact: *value}}
      result: {content: *content, structuredContent: {$$exact: *value}}
