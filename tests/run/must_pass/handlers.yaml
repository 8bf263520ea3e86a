title: Every kind of handler, on every pairing
level: advice
client: [raw, sdk]
server: [raw, low-level, high-level]
tools:
  - name: pick
    inputSchema: {type: object, properties: {kind: {type: string}}, required: [kind]}
    handler:
      - {when: {kind: text}, returns: plain}
      - {when: {kind: fails}, fails: no such record}
      - {when: {kind: raises}, raises: {code: 4290, message: busy}}
      - {when: {kind: crashes}, crashes: broken}
      - {echoes: true}
steps:
  - connect
  - list
  - expect: {tools: {pick: {inputSchema: {required: [kind]}}}, sent: [tools/list]}
  - call: {tool: pick, arguments: {kind: text}}
  - expect: {result: {content: [{type: text, text: plain}]}, handler: {calls: 1}}
  - call: {tool: pick, arguments: {kind: fails}}
  - expect: {error: {kind: tool, message: {$$contains: no such record}}}
  - call: {tool: pick, arguments: {kind: raises}}
  - expect: {error: {kind: [tool, protocol], message: {$$contains: busy}}}
  - call: {tool: pick, arguments: {kind: crashes}}
  - expect: {any-of: [{error: {kind: tool}}, {error: {kind: protocol}}]}
  - call: {tool: pick, arguments: {kind: né}}
  - expect:
      result: {content: [{text: {$$json: {kind: né}}}]}
      handler: {calls: 5, arguments: {$$exact: {kind: né}}}
      no-leak: [broken]
