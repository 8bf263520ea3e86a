title: A listing holds the tools that the server has at that moment, down to none
covers: [list.answers-when-declared, list.empty-or-changing]
revisions: ">=2026-07-28"
tools:
  - {name: first}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: first}]}}
  - mutate-schema: {tool: second, handler: {returns: done}, notify: false}
  - list
  - expect:
      result: {tools: {$$length: 2}}
      tools: {first: {}, second: {}}
  - mutate-schema: {tool: first, remove: true, notify: false}
  - list
  - expect: {result: {tools: [{name: second}]}}
  - mutate-schema: {tool: second, remove: true, notify: false}
  - list
  - expect: {result: {tools: []}}
