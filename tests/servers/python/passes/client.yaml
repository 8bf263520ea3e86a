title: The client's results keep null apart from absent, and its own errors are its own
client: sdk
server: raw
revisions: [2025-06-18, 2026-07-28]
tools:
  - {name: blank, handler: {returns: {value: null}}}
  - {name: stuck, handler: {waits: true, returns: late}}
  - {name: busy, handler: {raises: {code: 408, message: busy}}}
steps:
  - connect
  - call: {tool: blank}
  - expect:
      result: {structuredContent: {$$exact: {value: null}}, isError: {$$absent: true}}
  - call: {tool: busy}
  - expect:
      error: {kind: protocol, code: 408}
  - call: {tool: stuck, timeout: 0.05}
  - expect:
      error: {kind: client}
  - call: {tool: stuck, as: held}
  - cancel: held
  - await: held
  - expect:
      error: {kind: client}
  - disconnect
