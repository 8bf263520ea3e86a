title: A panic in a Go handler fails that call, and the server lives on
# Go's own net/http recovers from a handler's panic, but the specification asks for nothing.
level: advice
server: high-level
tools:
  - {name: fine, native: {go: Fine}}
  - {name: panics, native: {go: Panic}}
steps:
  - connect
  - call: {tool: fine}
  - expect: &fine {result: {content: [{text: fine}]}}
  - call: {tool: panics}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: fine}
  - expect: *fine
