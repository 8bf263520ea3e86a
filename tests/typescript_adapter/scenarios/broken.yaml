title: A server that exits or spins fails its own case and no other
server: high-level
revisions: [2025-06-18]
transports: [stdio]
timeout: 3
tools:
  - {name: broken, native: {typescript: {$$row: function}}}
each:
  exits: {function: "_tools.mjs:exits"}
  spins: {function: "_tools.mjs:spins"}
steps:
  - connect
  - call: {tool: broken}
  - expect:
      result: {}
