title: Misspelt checks
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {reslut: {}}  # refused: did you mean "result"?
  - expect: {error: {kind: tool, mesage: x}}  # refused: did you mean "message"?
  - expect: {error: {kind: protocl}}  # refused: did you mean "protocol"?
  - expect: {error: {code: 1}}  # refused: is missing the key "kind"
  - expect: {handler: {calls: 1, argument: {}}}  # refused: did you mean "arguments"?
  - expect: {any-of: [{eror: {kind: tool}}]}  # refused: did you mean "error"?
  - expect: {wire: {$$not: {sever: []}}}  # refused: did you mean "server"?
