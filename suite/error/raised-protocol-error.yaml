title: A protocol error that a handler raises on purpose keeps its code, message and data
level: advice
link: https://github.com/modelcontextprotocol/python-sdk/issues/2770
tools:
  - {name: busy, handler: {raises: {code: 4290, message: busy}}}
  - name: detailed
    handler:
      raises: {code: -32602, message: no such region, data: &data {tried: [eu, 0], retry: false}}
  - {name: falsy, handler: {raises: {code: -32603, message: none left, data: 0}}}
steps:
  - connect
  - call: {tool: busy, arguments: {}}
  - expect:
      error: {kind: [tool, protocol], message: {$$contains: busy}}
      handler: {calls: 1}
  - expect:
      error: {kind: protocol, code: 4290}
  - call: {tool: detailed, arguments: {}}
  - expect:
      error:
        kind: protocol
        code: -32602
        message: {$$contains: no such region}
        data: {$$exact: *data}
  - call: {tool: falsy, arguments: {}}
  - expect:
      error: {kind: protocol, code: -32603, message: {$$contains: none left}, data: 0}
