title: A server that exits has crashed
server: high-level
tools:
  - {name: exits, native: {typescript: "_exits.mjs:exits"}}
steps:
  - connect
  - call: {tool: exits}
  - expect:
      result: {}
