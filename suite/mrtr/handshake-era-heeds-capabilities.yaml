title: Before 2026-07-28 a tool that declares a question asks it only of a client that offered elicitation
covers: [init.respect-negotiated]
server: high-level
revisions: ">=2025-06-18,<2026-07-28"
tools:
  - {name: deploy, native: {python: "asking.py:declared"}}
steps:
  - connect: {answers: {action: accept, content: {sure: true}}}
  - call: {tool: deploy, arguments: {env: prod}}
  - expect: {result: {content: [{text: deployed to prod}]}}
  - connect
  - call: {tool: deploy, arguments: {env: prod}}
  - expect:
      error: {kind: [tool, protocol]}
      wire: {server: {$$not: {$$contains: {method: elicitation/create}}}}
