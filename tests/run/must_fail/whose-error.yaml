title: An error is the client's only if it did not cross the wire, and the server's only if it did
client: sdk
server: raw
revisions: [2025-11-25]
tools: [{from: "_tools.yaml:gauge"}]
each:
  from-the-server: {do: raise, kind: client}
  from-the-client: {do: break, kind: protocol}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {do: {$$row: do}}}
  - expect: {error: {kind: {$$row: kind}}}
