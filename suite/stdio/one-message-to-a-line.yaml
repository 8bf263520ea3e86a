title: Line breaks of every kind inside a message stay inside its line
covers: {$$row: covers}
client: {$$row: client}
server: {$$row: server}
transports: [stdio]
tools:
  - name: poem
    description: "First line\nSecond line"
    inputSchema: {type: object, properties: {text: {type: string}}, required: [text]}
    handler: {returns: &lines "a\nb\r\nc\rd\u2028e\u2029f\u0085g\vh\fi\n"}
each:
  server: {client: raw, server: [low-level, high-level], covers: [stdio.one-line, stdio.stdout-clean]}
  client: {client: sdk, server: raw, covers: [stdio.one-line, stdio.stdin-clean]}
steps:
  - connect
  - list
  - expect: {tools: {poem: {description: "First line\nSecond line"}}}
  - call: {tool: poem, arguments: {text: *lines}}
  - expect: {result: {content: [{text: *lines}]}, handler: {arguments: {text: *lines}}}
