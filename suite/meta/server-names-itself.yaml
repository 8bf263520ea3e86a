title: A server names itself in every result, whatever else is in _meta
level: should
covers: [meta.server-info]
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: tagged, handler: {result: {content: [], _meta: {com.example/cost: 3}}}}
  - {name: lookup, handler: {fails: no such record}}
steps:
  - connect
  - expect: {result: &named {_meta: {io.modelcontextprotocol/serverInfo: {name: {$$type: string}}}}}
  - list
  - expect: {result: *named}
  - call: {tool: greet}
  - expect: {result: *named}
  - call: {tool: tagged}
  - expect: {result: *named}
  - call: {tool: lookup}
  - expect: {error: {kind: tool, result: *named}}
