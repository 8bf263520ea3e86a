title: A client treats a server the same whatever it calls itself, from one result to the next
level: should
covers: [meta.identity-inert]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - name: greet
    handler:
      result:
        content: [{type: text, text: hello}]
        _meta: {io.modelcontextprotocol/serverInfo: {name: né ☃, version: not a number}}
replies:
  - to: server/discover
    patch: [{op: replace, path: /result/_meta/io.modelcontextprotocol~1serverInfo, value: {name: "", version: ""}}]
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
