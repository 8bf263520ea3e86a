title: A crash, a hang or a refused tool is a failure, and never the error that was expected
client: [raw, sdk]
server: high-level
revisions: [2025-11-25]
timeout: 3
tools:
  - {name: t, native: {python: {$$row: function}}}
each:
  crash: {function: "troubles.py:exits"}
  hang: {function: "troubles.py:hangs"}
  refusal: {function: "troubles.py:_private"}
steps:
  - connect
  - call: {tool: t}
  - expect: {error: {kind: [tool, protocol, client, transport]}}
