title: From 2026-07-28 a client sends no response, even to a server that makes a request
covers: [rpc.no-client-responses]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet}
  - send: {message: {jsonrpc: "2.0", id: out-of-era, method: ping}, reply: false}
  # An answer then falls in this step on every run, and not in whichever one it overtakes.
  - pause: 1
  # Two round trips, since an answer to the ping could follow the first request.
  - call: {tool: greet}
  - call: {tool: greet}
  - expect: {history: {client: {$$each: {method: {$$type: string}}}}}
