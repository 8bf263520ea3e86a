title: Tools are listed in the order in which their author gave them
level: advice
# On the low-level server, this would be the handler's doing.
server: high-level
tools: &tools
  [{name: pear}, {name: Fig}, {name: apple}, {name: quince}, {name: date}, {name: lime},
   {name: cherry}, {name: Mango}]
steps:
  - connect
  - list
  - expect: {result: {tools: *tools}}
