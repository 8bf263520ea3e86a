title: A tool's execution properties are listed as they were given
level: advice
server: low-level
revisions: [2025-11-25]
tools: &tools
  - {name: direct, execution: {taskSupport: forbidden}}
  - {name: either, execution: {taskSupport: optional}}
steps:
  - connect
  - list
  - expect: {result: {tools: *tools}}
