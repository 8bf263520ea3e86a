title: A server names itself in a result that asks for input too
level: should
covers: [meta.server-info]
server: high-level
revisions: ">=2026-07-28"
tools:
  - name: slow
    handler: {result: {resultType: input_required, requestState: resume}}
steps:
  - connect
  - call: {tool: slow}
  - expect:
      result:
        resultType: input_required
        _meta: {io.modelcontextprotocol/serverInfo: {name: {$$type: string}}}
