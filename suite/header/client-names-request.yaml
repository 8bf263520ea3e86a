title: The client repeats the method and the tool name in headers, letter for letter
covers: [header.method, header.name, header.names-case-insensitive]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: getUser, handler: {returns: done}}
  - {name: GETUSER, handler: {returns: done}}
  - {name: admin.users-list_2, handler: {returns: done}}
steps:
  - connect
  - expect: {http: {request: {headers: {mcp-method: server/discover}}}}
  - list
  - expect: {http: {request: {headers: {mcp-method: tools/list}}}}
  - call: {tool: getUser}
  - call: {tool: GETUSER, arguments: {name: other, method: other}}
  - call: {tool: admin.users-list_2, progress: true}
  - listen
  - expect:
      http: {request: {headers: {mcp-method: subscriptions/listen}}}
      history:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match:
              - request: {headers: {mcp-method: tools/call, mcp-name: getUser}}
              - request: {headers: {mcp-method: tools/call, mcp-name: GETUSER}}
              - request: {headers: {mcp-method: tools/call, mcp-name: admin.users-list_2}}
