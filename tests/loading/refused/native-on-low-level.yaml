title: Native on low level
tools:
  - {name: a, native: {python: "_native.py:greet"}}  # refused: needs "server: high-level"
steps:
  - connect
  - list
  - expect: {result: {}}
