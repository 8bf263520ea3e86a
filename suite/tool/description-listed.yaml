title: A description is listed as it was given
level: advice
tools:
  - &plain {name: plain, description: Adds two numbers}
  - &lines {name: lines, description: "Adds.\n\nArgs:\n    a: the \"first\" <number>\n    b: C:\\second"}
  - &foreign {name: foreign, description: "Größe, 大きさ, 📏"}
  - &long
    name: long
    description: >-
      A model chooses a tool by its description alone, so authors write long ones, with the cases
      in which the tool helps, the cases in which another would do better, the meaning of each
      argument and an example or two. A server that cut such a text short would take away just the
      part that came last, which is often the warning. This one runs well past 256 characters, and
      has to arrive whole.
steps:
  - connect
  - list
  - expect: {tools: {plain: *plain, lines: *lines, foreign: *foreign, long: *long}}
