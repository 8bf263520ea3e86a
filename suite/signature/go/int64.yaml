title: An int64 keeps every digit on its way to a Go handler and back
level: advice
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: typed, native: {go: Scalars}}
steps:
  - connect
  - call: {tool: typed, arguments: {text: a, count: 9007199254740992, ratio: 0, flag: true}}
  - expect: {result: {structuredContent: {count: 9007199254740992}}}
  - call: {tool: typed, arguments: {text: a, count: 9007199254740993, ratio: 0, flag: true}}
  - expect:
      handler: {arguments: {count: 9007199254740993}}
      result: {structuredContent: {count: 9007199254740993}}
