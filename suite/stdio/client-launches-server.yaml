title: A client works with a server that it launches, though that server writes to stderr
# The command that a client is given always logs a line as it starts.
level: should
covers: [stdio.client-supports, stdio.stderr-not-error]
client: sdk
server: raw
revisions: ">=2025-11-25"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
  - disconnect
