title: A handler fails when it is answered with `fail`, `raise` or `crash`
tools:
  - {name: fails, handler: {fails: no such record}}
  - {name: raises, handler: {raises: {code: 4290, message: busy}}}
  - {name: crashes, handler: {crashes: broken}}
steps:
  - connect
  # Which kind of error each becomes is up to the SDK.
  - call: {tool: fails, arguments: {}}
  - expect: {error: {kind: [tool, protocol], message: {$$contains: no such record}}}
  - call: {tool: raises, arguments: {}}
  - expect: {error: {kind: [tool, protocol], message: {$$contains: busy}}}
  - call: {tool: crashes, arguments: {}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
