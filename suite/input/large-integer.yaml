title: An integer that a double cannot hold arrives exactly or is refused, but is never rounded
level: advice
tools:
  - from: "_tools.yaml:typed"
steps:
  - connect
  - call: {tool: typed, arguments: {integer: 7}}
  - call: {tool: typed, arguments: {integer: 9007199254740993}}
  - expect:
      any-of:
        - {result: {}, handler: {arguments: {integer: 9007199254740993}}}
        - {error: {kind: [tool, protocol]}, handler: {calls: 1}}
