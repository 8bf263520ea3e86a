title: A call to a tool that does not exist is the protocol error -32602
level: advice
covers: [error.unknown-tool-protocol, error.unknown-tool-code, error.unknown-tool-code-example]
link: {$$row: link}
server: high-level
tools:
  - {name: present, handler: {returns: done}}
each:
  absent:
    name: absent
    link: https://github.com/modelcontextprotocol/python-sdk/pull/1872
  # Every JavaScript object has a member of this name.
  inherited-member:
    name: toString
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1510
steps:
  - connect
  - call: {tool: present, arguments: {}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: {$$row: name}, arguments: {}}
  - expect:
      error: {kind: [tool, protocol], message: {$$contains: {$$row: name}}}
  - expect:
      error: {kind: protocol, code: -32602}
