title: The server accepts an Mcp-Param header that agrees with its argument, wrapped or not
covers: [header.server-decodes, header.server-checks-params, header.integer-range]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
  - from: "_tools.yaml:texts"
each:
  plain:
    tool: route
    arguments: {region: 'a  b, "c"; d=%20', shard: 9007199254740991, dry: true}
    headers:
      mcp-param-region: 'a  b, "c"; d=%20'
      mcp-param-shard: "9007199254740991"
      mcp-param-dry-run: "true"
  empty-zero-and-false:
    tool: route
    arguments: {region: "", shard: 0, dry: false}
    headers: {mcp-param-region: "", mcp-param-shard: "0", mcp-param-dry-run: "false"}
  wrapped-without-need:
    tool: route
    arguments: {region: "", shard: -9007199254740991, dry: true}
    headers:
      mcp-param-region: "=?base64??="
      mcp-param-shard: "=?base64?LTkwMDcxOTkyNTQ3NDA5OTE=?="
      mcp-param-dry-run: "=?base64?dHJ1ZQ==?="
  wrapped:
    tool: texts
    arguments: {a: "ÿÿÿ>>>?🦀", b: " west\n", c: "e\u0301", d: "=?base64?d2VzdA==?="}
    headers:
      mcp-param-a: "=?base64?w7/Dv8O/Pj4+P/CfpoA=?="
      mcp-param-b: "=?base64?IHdlc3QK?="
      mcp-param-c: "=?base64?ZcyB?="
      mcp-param-d: "=?base64?PT9iYXNlNjQ/ZDJWemRBPT0/PQ==?="
  near-misses-are-plain-text:
    tool: texts
    arguments: {a: "=?base64?d2VzdA==", b: "x=?base64?d2VzdA==?=", c: "=?BASE64?d2VzdA==?="}
    headers:
      mcp-param-a: "=?base64?d2VzdA=="
      mcp-param-b: "x=?base64?d2VzdA==?="
      mcp-param-c: "=?BASE64?d2VzdA==?="
  byte-order-mark:
    tool: texts
    arguments: {a: "\uFEFFwest"}
    headers: {mcp-param-a: "=?base64?77u/d2VzdA==?="}
steps:
  - connect
  - call: {tool: {$$row: tool}, arguments: {$$row: arguments}, headers: {$$row: headers}}
  - expect: {result: {content: [{text: done}]}, handler: {calls: 1, arguments: {$$row: arguments}}}
