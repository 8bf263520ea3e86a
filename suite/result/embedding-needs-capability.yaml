title: A server with a tool that is declared to embed a resource offers resources
level: should
covers: [result.embedded-needs-capability]
# Only here does the SDK both choose the capabilities and know what the tool returns.
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: readme, native: {python: "embedding.py:readme", typescript: "embedding.mjs:readme", go: Embedding}}
steps:
  - connect
  - expect:
      result: {capabilities: {resources: {$$type: object}}}
  - call: {tool: readme}
  - expect:
      result: {content: [{type: resource}]}
  - request: {method: resources/list}
  - expect:
      result: {resources: {$$type: array}}
