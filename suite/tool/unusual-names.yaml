title: A name that means something to the SDK's language, or that older revisions allow, works
level: advice
covers: [tool.name-is-identifier]
server: high-level
revisions: {$$row: revisions}
tools:
  - {name: {$$row: name}, handler: {returns: unusual}}
  - {name: usual, handler: {returns: usual}}
each:
  inherited-member: {name: constructor, revisions: ">=2024-11-05"}
  any-characters: {name: "files/größe, in 📏", revisions: "<2025-11-25"}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: {$$row: name}}, {name: usual}]}}
  - call: {tool: {$$row: name}, arguments: {}}
  - expect: {result: {content: [{text: unusual}]}}
