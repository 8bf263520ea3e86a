title: Misplaced values
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo, arguments: {$$saved: cursor}}  # refused: no step before this one saves "cursor"
  - call: {tool: echo, arguments: {$$request: /id}}  # refused: belongs in "replies"
  - call: {tool: echo, arguments: {n: .nan}}  # refused: only in what a handler returns
  - list
  - expect: {result: {}}
