title: A context parameter is filled by the SDK, and neither listed nor open to the caller
level: advice
server: high-level
tools:
  - {name: typed, native: {python: {$$row: function}}}
each:
  first: {function: "context.py:first"}
  renamed: {function: "context.py:renamed"}
  optional: {function: "context.py:optional"}
  quoted: {function: "context.py:quoted"}
steps:
  - connect
  - list
  - expect:
      tools:
        typed: {inputSchema: {properties: {$$length: 1, n: {type: integer}}, required: [n]}}
  - call: {tool: typed, arguments: {n: 1}}
  - expect: {result: {content: [{text: 1 True}]}}
  - call: {tool: typed, arguments: {n: 2, ctx: mine, call: mine}}
  - expect:
      any-of:
        - result: {content: [{text: 2 True}]}
        - error: {kind: [tool, protocol]}
          handler: {calls: 1}
