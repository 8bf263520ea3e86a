title: Before 2026-07-28 a tool's question goes only to a client that offered elicitation
covers: [init.respect-negotiated]
server: high-level
revisions: ">=2025-06-18,<2026-07-28"
tools:
  - {name: deploy, native: {$$row: native}}
each:
  declared: {native: {python: "asking.py:declared", typescript: "eliciting.mjs:declared", go: Asking}}
  elicited: {native: {python: "eliciting.py:deploy", typescript: "eliciting.mjs:deploy", go: Eliciting}}
steps:
  - connect: {answers: {action: accept, content: {sure: true}}}
  - call: {tool: deploy, arguments: {env: prod}}
  - expect: {result: {content: [{text: deployed to prod}]}}
  - connect
  - call: {tool: deploy, arguments: {env: prod}}
  - expect:
      error: {kind: [tool, protocol]}
      wire: {server: {$$not: {$$contains: {method: elicitation/create}}}}
