title: "Commands overlap, and `cancel` ends the `request` that it names with `raised`"
level: should
client: sdk
server: raw
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: quick}
steps:
  - connect
  - call: {tool: slow, arguments: {}, as: doomed}
  - call: {tool: quick, arguments: {}}
  - cancel: doomed
  - await: doomed
  - expect: {error: {kind: client}}
