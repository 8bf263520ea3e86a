title: Tools are listed in the order in which their author gave them
level: advice
tools: &tools
  [{name: pear}, {name: Fig}, {name: apple}, {name: quince}, {name: date}, {name: lime},
   {name: cherry}, {name: Mango}]
steps:
  - connect
  - list
  - expect: {result: {tools: *tools}}
