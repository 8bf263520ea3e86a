title: With the option `progress`, each report becomes `notified`, with the id of its `request`
level: should
client: sdk
server: raw
tools:
  - {name: slow, handler: {progress: [&report {progress: 1, total: 2}], waits: true, returns: late}}
  - {name: quick}
steps:
  - connect
  - call: {tool: slow, arguments: {}, progress: true, as: held}
  # Some SDKs drop a report that arrives together with the result.
  - call: {tool: quick, arguments: {}}
  - release: slow
  - await: held
  - expect: {progress: [*report]}
