title: Bad native
server: high-level
tools:
  - {name: a, native: {python: "native.py:greet"}}  # refused: did you mean "_native.py"?
  - {name: b, native: {python: "_native.py:gret"}}  # refused: did you mean "greet"?
  - {name: c, native: {python: "../test_refused.py:refused"}}  # refused: leads outside
  - {name: d, native: {python: _native.py}}  # refused: must be FILE:NAME
  - {name: e, native: {python: "_native.py:greet"}, inputSchema: {}}  # refused: takes the place of
  - {name: f, native: {pyhton: "_native.py:greet"}}  # refused: did you mean "python"?
  - {name: g, native: {go: "_native.py:greet"}}  # refused: must be NAME
steps:
  - connect
  - list
  - expect: {result: {}}
