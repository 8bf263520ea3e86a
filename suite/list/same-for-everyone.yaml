title: Neither other requests nor another connection change which tools are listed
covers: [list.connection-independent]
# On the low-level server, this would be the handler's doing.
server: high-level
revisions: ">=2026-07-28"
tools:
  - {name: works, handler: {returns: done}}
  - {name: fails, handler: {fails: out of stock}}
  - {name: crashes, handler: {crashes: broken}}
steps:
  - connect
  - list
  - expect: &all
      result: {tools: {$$length: 3}}
      tools: {works: {}, fails: {}, crashes: {}}
  - call: {tool: works, arguments: {}}
  - call: {tool: fails, arguments: {}}
  - expect: &failed {error: {kind: [tool, protocol]}}
  - call: {tool: crashes, arguments: {}}
  - expect: *failed
  - call: {tool: absent, arguments: {}}
  - expect: *failed
  - list
  - expect: *all
  - connect: {capabilities: {elicitation: {form: {}}}}
  - list
  - expect: *all
