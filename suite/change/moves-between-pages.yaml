title: A client follows a tool that changes as it moves from page to page
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
page-size: 1
tools:
  - {name: first}
  - from: _tools.yaml:gauge
steps:
  - connect
  - list: {pages: 1}
  - mutate-schema: {tool: gauge, outputSchema: {type: object, required: [second]}, notify: false}
  - list
  - call: {tool: gauge, arguments: {second: 1}}
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {error: {kind: client}, handler: {calls: 2}}

  - mutate-schema: {tool: first, remove: true}
  - mutate-schema: {tool: gauge, outputSchema: {type: object, required: [only]}}
  - list: {pages: 1}
  - call: {tool: gauge, arguments: {only: 1}}
  - call: {tool: gauge, arguments: {second: 1}}
  - expect: {error: {kind: client}, handler: {calls: 4}}
