title: A server treats a client the same whatever it calls itself
level: should
covers: [meta.identity-inert]
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - list
  - save: {tools: /result/tools}
  - request:
      method: tools/list
      params: {_meta: &nameless {io.modelcontextprotocol/clientInfo: {name: "", version: ""}}}
  - expect: {result: {tools: {$$exact: {$$saved: tools}}}}
  - call: {tool: greet, meta: *nameless}
  - expect: {result: {content: [{text: hello}]}}
  - call: {tool: greet, meta: {io.modelcontextprotocol/clientInfo: {name: né ☃, version: not a number}}}
  - expect: {result: {content: [{text: hello}]}}
