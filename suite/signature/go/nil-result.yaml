title: A Go handler's nil pointer is not sent as a success that breaks the output schema
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: typed, native: {go: Nil}}
steps:
  - connect
  - list
  - call: {tool: typed, arguments: {}}
  - expect:
      handler: {calls: 1}
      any-of:
        - result: {structuredContent: {text: "", count: 0, ratio: 0, flag: false}}
        - error: {kind: [tool, protocol]}
