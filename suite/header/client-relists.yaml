title: After a header mismatch the client lists again and repeats the call with the right headers
level: should
covers: [header.client-relists-on-mismatch]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - name: route
    inputSchema: {type: object, properties: {region: {$$row: before}}}
    handler: {returns: done}
each:
  annotation-added: {before: {type: string}}
  annotation-renamed: {before: {type: string, x-mcp-header: Zone}}
replies:
  - to: tools/call
    when: {arguments: {region: east}}
    times: 1
    http: {status: 400}
    error: {code: -32020, message: Mcp-Param-Region is missing}
  # The client has to ask again although its copy is fresh.
  - to: tools/list
    patch: [{op: replace, path: /result/ttlMs, value: 600000}]
steps:
  - connect
  - list
  - call: {tool: route, arguments: {region: west}}
  - expect: {result: {content: [{text: done}]}}
  - mutate-schema:
      tool: route
      inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: Region}}}
      notify: false
  - call: {tool: route, arguments: {region: east}}
  - expect:
      result: {content: [{text: done}]}
      sent: {$$contains: tools/list}
      wire:
        http:
          $$contains:
            status: 200
            request: {headers: {mcp-param-region: east, mcp-param-zone: {$$absent: true}}}
