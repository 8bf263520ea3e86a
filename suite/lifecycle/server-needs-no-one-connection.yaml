title: A listing begun on one connection goes on in another, which two clients share
level: should
covers: [version.no-connection-affinity]
server: low-level
revisions: ">=2026-07-28"
page-size: 1
tools:
  - {name: first, handler: {returns: one}}
  - {name: second, handler: {returns: two}}
steps:
  - connect
  - list: {pages: 1}
  - save: {cursor: /result/nextCursor}
  - connect: {handshake: false}
  - call:
      tool: first
      meta:
        io.modelcontextprotocol/clientInfo: {name: another, version: "2"}
        io.modelcontextprotocol/clientCapabilities: {elicitation: {}}
  - expect: {result: {content: [{text: one}]}}
  - list: {cursor: {$$saved: cursor}}
  - expect: {result: {tools: [{name: second}]}}
