title: The client wraps a tool name that is unfit for a header in base64
covers: [header.name, header.name-encoded]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: {$$row: name}, handler: {returns: done}}
each:
  non-ascii: {name: météo, header: "=?base64?bcOpdMOpbw==?="}
  padded: {name: " route ", header: "=?base64?IHJvdXRlIA==?="}
  line-break: {name: "a\nb", header: "=?base64?YQpi?="}
  lookalike: {name: "=?base64?cm91dGU=?=", header: "=?base64?PT9iYXNlNjQ/Y205MWRHVT0/PQ==?="}
steps:
  - connect
  - list
  - call: {tool: {$$row: name}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match:
              - request: {headers: {mcp-name: {$$row: header}}, body: {params: {name: {$$row: name}}}}
