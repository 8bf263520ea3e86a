title: HTTP headers can be changed, and the exchange can be judged
level: advice
server: low-level
revisions: [2026-07-28]
transports: [http]
tools:
  - name: t
    inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: Region}}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: t, arguments: {region: né}}
  - expect:
      result: {content: [{text: done}]}
      http: {status: 200, request: {headers: {mcp-name: t, mcp-param-region: "=?base64?bsOp?="}}}
  - call: {tool: t, headers: {Mcp-Name: null}}
  - expect: {error: {kind: protocol, code: -32020}, http: {status: 400}}
  - send: {verb: GET}
  - expect: {http: {status: 405}}
