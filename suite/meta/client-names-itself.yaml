title: A client names itself on every request
level: should
covers: [meta.client-info]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - list
  - call: {tool: greet}
  - call: {tool: greet, progress: true, meta: {com.example/tenant: blue}}
  - expect:
      history:
        client:
          $$filter:
            keep: {id: {$$type: [string, integer]}}
            match: {$$each: {params: {_meta: {io.modelcontextprotocol/clientInfo: {name: {$$type: string}}}}}}
