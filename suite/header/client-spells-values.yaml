title: The client mirrors strings as they are, integers in decimal and booleans in lower case
covers: [header.value-conversion, header.integer-range]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
each:
  ordinary:
    arguments: {region: 'A  b, "c"; d=%20\+~', shard: 42, dry: true}
    headers: {mcp-param-region: 'A  b, "c"; d=%20\+~', mcp-param-shard: "42", mcp-param-dry-run: "true"}
  empty-zero-and-false:
    arguments: {region: "", shard: 0, dry: false}
    headers:
      mcp-param-region: {$$any-of: ["", "=?base64??="]}
      mcp-param-shard: "0"
      mcp-param-dry-run: "false"
  largest-integer:
    arguments: {shard: 9007199254740991}
    headers: {mcp-param-shard: "9007199254740991"}
  smallest-integer:
    arguments: {shard: -9007199254740991}
    headers: {mcp-param-shard: "-9007199254740991"}
  # JSON Schema counts 42.0 as an integer, and a server is asked to read either spelling.
  integer-with-a-point:
    arguments: {shard: 42.0}
    headers: {mcp-param-shard: {$$any-of: ["42", "42.0"]}}
steps:
  - connect
  - list
  - call: {tool: route, arguments: {$$row: arguments}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match: [{request: {headers: {$$row: headers}}}]
