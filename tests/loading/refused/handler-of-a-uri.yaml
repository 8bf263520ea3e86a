title: Handler of a URI
resources: [{uri: "notes://index", name: index}]
steps:
  - connect
  - mutate-schema: {resource: "notes://index", handler: {returns: new}}
  - mutate-schema: {resource: "notes://added", patch: [{op: replace, path: /name, value: added}]}
  - read: {uri: "notes://added"}
  - expect: {handler: {calls: 1}}
  - expect: {handler: {tool: "notes://index", calls: 0}}  # refused: never has a tool "notes://index"
