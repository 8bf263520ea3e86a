title: Bad from
tools:
  - from: "_tools.yaml:ecoh"  # refused: did you mean "echo"?
  - from: "_gone.yaml:echo"  # refused: there is no file
  - from: "../_tools.yaml:echo"  # refused: leads outside
steps:
  - connect
  - list
  - expect: {result: {}}
