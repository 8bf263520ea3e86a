title: A client takes an error with any integer code and any data, and stays usable
covers: [rpc.error-shape]
client: sdk
server: raw
tools:
  - name: refuse
    handler:
      - {when: {data: none}, raises: {code: 0, message: ""}}
      - {when: {data: text}, raises: {code: 1, message: refused, data: try later}}
      - {when: {data: list}, raises: {code: -1, message: refused, data: [1, null]}}
      - {when: {data: "false"}, raises: {code: -32603, message: refused, data: false}}
      - {returns: done}
steps:
  - connect
  - call: {tool: refuse, arguments: {data: none}}
  - expect: {error: {kind: protocol, code: 0}}
  - call: {tool: refuse, arguments: {data: text}}
  - expect: {error: {kind: protocol, code: 1}}
  - call: {tool: refuse, arguments: {data: list}}
  - expect: {error: {kind: protocol, code: -1}}
  - call: {tool: refuse, arguments: {data: "false"}}
  - expect: {error: {kind: protocol, code: -32603}}
  - call: {tool: refuse}
  - expect: {result: {content: [{text: done}]}}
