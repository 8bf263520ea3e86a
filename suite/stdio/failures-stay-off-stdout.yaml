title: Whatever a server logs about a failure stays off its stdout
covers: [stdio.stdout-clean]
transports: [stdio]
tools:
  - {name: crash, handler: {crashes: "broken\nbadly"}}
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: crash}
  - expect: {error: {kind: [tool, protocol]}}
  - call: {tool: missing}
  - expect: {error: {kind: [tool, protocol]}}
  - request: {method: tools/call, params: {}}
  - expect: {error: {kind: protocol}}
  - call: {tool: greet}
  - expect: {history: {server: {$$each: {jsonrpc: "2.0"}}}}
