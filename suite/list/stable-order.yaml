title: An unchanged set of tools is listed in the same order every time
level: should
covers: [list.deterministic-order]
# On the low-level server, this would be the handler's doing.
server: high-level
revisions: ">=2026-07-28"
tools:
  [{name: pear}, {name: Fig}, {name: apple}, {name: quince}, {name: date}, {name: lime},
   {name: cherry}, {name: Mango}]
steps:
  - connect
  - list
  - expect: {result: {tools: {$$length: 8}}}
  - save: {tools: /result/tools}
  - list
  - expect: &same {result: {tools: {$$saved: tools}}}
  - call: {tool: quince, arguments: {}}
  - list
  - expect: *same
  - connect
  - list
  - expect: *same
