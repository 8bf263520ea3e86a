title: Tool named twice
tools:
  - {name: a}  # refused: two tools are named "a"
  - {name: a}
steps:
  - connect
  - list
  - expect: {result: {}}
