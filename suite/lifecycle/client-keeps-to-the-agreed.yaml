title: A client that has agreed on an older revision makes its requests in that one
level: {$$row: level}
covers: [{$$row: rule}]
client: sdk
server: raw
revisions: [{$$row: revision}]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  2024-11-05: {revision: 2024-11-05, level: should, rule: init.respect-negotiated-early}
  2025-03-26: {revision: 2025-03-26, level: should, rule: init.respect-negotiated-early}
  2025-06-18: {revision: 2025-06-18, level: must, rule: init.respect-negotiated}
  2025-11-25: {revision: 2025-11-25, level: must, rule: init.respect-negotiated}
steps:
  - connect
  - list
  - listen
  - call: {tool: greet}
  - expect:
      result: {content: [{text: hello}]}
      history:
        client:
          $$not:
            $$contains:
              method: {$$not: server/discover}
              params: {_meta: {io.modelcontextprotocol/protocolVersion: "2026-07-28"}}
