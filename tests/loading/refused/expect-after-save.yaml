title: Expect after save
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - save: {version: /result/protocolVersion}
  - expect: {sent: []}  # refused: nothing to judge after "save"
