title: A client forgets the schema of a tool that is no longer listed
level: advice
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
  - {from: "_tools.yaml:gauge", name: kept}
replies:
  # The server still answers for the tool, in a way that the old schema forbids.
  - to: tools/call
    when: {name: gauge, arguments: {n: high}}
    result: {resultType: complete, content: [], structuredContent: {n: high}}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - mutate-schema: {tool: gauge, remove: true}
  - list
  - expect: {result: {tools: [{name: kept}]}}
  - call: {tool: kept, arguments: {n: 7}}
  - call: {tool: kept, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: gauge, arguments: {n: high}}
  - expect:
      any-of:
        - result: {structuredContent: {n: high}}
        - {error: {kind: client}, sent: {$$not: {$$contains: tools/call}}}
