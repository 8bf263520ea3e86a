title: The errors that a server makes by itself keep out of the reserved and retired codes
level: {$$row: level}
covers: {$$row: covers}
revisions: ">=2026-07-28"
tools:
  - {name: crash, handler: {crashes: broken}}
each:
  # None of these requests has a fault for which -32020, -32021 or -32022 is defined.
  reserved:
    level: must
    covers: [rpc.reserved-codes, rpc.retired-codes]
    barred: {anyOf: [{minimum: -32099, maximum: -32020}, {const: -32002}]}
  discouraged:
    level: should
    covers: [rpc.legacy-codes-avoided, rpc.custom-codes-outside]
    barred: {minimum: -32768, maximum: -32000, not: {enum: [-32700, -32600, -32601, -32602, -32603]}}
steps:
  - connect
  - request: {method: com.example/unheard-of}
  - expect: {error: {kind: protocol}}
  - request: {method: tools/call, params: {name: crash, arguments: 5}}
  - expect: {error: {kind: [tool, protocol]}}
  - request: {method: resources/read, params: {uri: "note://missing"}, headers: {Mcp-Name: "note://missing"}}
  - expect: {error: {kind: protocol}}
  - call: {tool: missing}
  - expect: {error: {kind: [tool, protocol]}}
  - call: {tool: crash}
  - expect:
      error: {kind: [tool, protocol]}
      history: {server: {$$not: {$$contains: {error: {code: {$$schema: {$$row: barred}}}}}}}
