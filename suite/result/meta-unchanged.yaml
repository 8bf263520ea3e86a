title: A handler can attach _meta to its result
level: advice
link: https://github.com/modelcontextprotocol/python-sdk/commit/1200ba0082e05daf81ff77f36d24afb5b1b2a424
tools:
  - name: receipt
    handler:
      result: {content: [{type: text, text: paid}], _meta: {example.test/trace: t-7}}
  - name: detailed
    handler:
      result:
        content: []
        _meta: &detailed
          example.test/retries: 0
          example.test/cached: false
          example.test/note: ""
          example.test/route: {hops: [a, b], next_hop: null}
  - {name: plain, handler: {returns: paid}}
steps:
  - connect
  - call: {tool: receipt}
  - expect:
      result: {content: [{type: text, text: paid}], _meta: {example.test/trace: t-7}}
  - call: {tool: detailed}
  - expect:
      result: {_meta: *detailed}
      no-leak: [example.test/trace]
  - call: {tool: plain}
  - expect:
      no-leak: [example.test/]
