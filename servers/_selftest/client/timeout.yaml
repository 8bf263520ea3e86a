title: With the option `timeout`, a `request` ends with `raised` after that many seconds
level: should
client: sdk
server: raw
tools:
  - {name: slow, handler: {waits: true, returns: late}}
steps:
  - connect
  - call: {tool: slow, arguments: {}, timeout: 0.05}
  - expect: {error: {kind: client}}
