title: A client offers elicitation if it can answer, and otherwise no capability that asks for input
level: advice
client: sdk
server: raw
revisions: {$$row: revisions}
tools: []
each:
  handshake:
    revisions: ">=2025-06-18,<2026-07-28"
    without: {capabilities: &none {elicitation: {$$absent: true}, sampling: {$$absent: true}, roots: {$$absent: true}}}
    with: {capabilities: &elicitation {elicitation: {$$type: object}}}
  stateless:
    revisions: ">=2026-07-28"
    without: {_meta: {io.modelcontextprotocol/clientCapabilities: *none}}
    with: {_meta: {io.modelcontextprotocol/clientCapabilities: *elicitation}}
steps:
  - connect
  - list
  - expect: {history: {client: {$$contains: {params: {$$row: without}}}}}
  - connect: {answers: {action: decline}}
  - list
  - expect: {history: {client: {$$contains: {params: {$$row: with}}}}}
