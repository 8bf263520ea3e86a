title: The client wraps in base64 just those values that are unfit for a header or look wrapped
covers: [header.value-base64, header.value-lookalike, header.value-conversion]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:texts"
each:
  non-ascii:
    arguments: {a: Zürich, b: "Hello, 世界", c: 🦀, d: "e\u0301"}
    headers:
      mcp-param-a: "=?base64?WsO8cmljaA==?="
      mcp-param-b: "=?base64?SGVsbG8sIOS4lueVjA==?="
      mcp-param-c: "=?base64?8J+mgA==?="
      mcp-param-d: "=?base64?ZcyB?="
  # Not the alphabet for URLs, and not broken into lines as for mail.
  standard-base64:
    arguments: {a: "ÿÿÿ>>>?", b: éééééééééééééééééééééééééééééé}
    headers:
      mcp-param-a: "=?base64?w7/Dv8O/Pj4+Pw==?="
      mcp-param-b: {$$regex: '^=\?base64\?(w6nDqcOp){10}\?=$'}
  whitespace-at-an-end:
    arguments: {a: " west", b: "west ", c: "\twest", d: " "}
    headers:
      mcp-param-a: "=?base64?IHdlc3Q=?="
      mcp-param-b: "=?base64?d2VzdCA=?="
      mcp-param-c: "=?base64?CXdlc3Q=?="
      mcp-param-d: "=?base64?IA==?="
  control-characters:
    arguments: {a: "west\n", b: "a\r\nX-Other: 1", c: "a\0b", d: "a\x7fb"}
    headers:
      mcp-param-a: "=?base64?d2VzdAo=?="
      mcp-param-b: "=?base64?YQ0KWC1PdGhlcjogMQ==?="
      mcp-param-c: "=?base64?YQBi?="
      mcp-param-d: "=?base64?YX9i?="
  lookalikes:
    arguments: {a: "=?base64?d2VzdA==?=", b: "=?base64?not base64?=", c: "=?base64??="}
    headers:
      mcp-param-a: "=?base64?PT9iYXNlNjQ/ZDJWemRBPT0/PQ==?="
      mcp-param-b: "=?base64?PT9iYXNlNjQ/bm90IGJhc2U2ND89?="
      mcp-param-c: "=?base64?PT9iYXNlNjQ/Pz0=?="
  near-misses:
    arguments: {a: "=?base64?d2VzdA==", b: "x=?base64?d2VzdA==?=", c: "=?BASE64?d2VzdA==?="}
    headers:
      mcp-param-a: "=?base64?d2VzdA=="
      mcp-param-b: "x=?base64?d2VzdA==?="
      mcp-param-c: "=?BASE64?d2VzdA==?="
steps:
  - connect
  - list
  - call: {tool: texts, arguments: {$$row: arguments}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match: [{request: {headers: {$$row: headers}}}]
      handler: {arguments: {$$row: arguments}}
