title: A tool that is defined anew is still listed once
level: should
covers: [tool.name-unique]
server: high-level
revisions: ">=2025-11-25"
tools:
  - {name: report, description: Old, handler: {returns: old}}
  - {name: other}
steps:
  - connect
  - list
  - mutate-schema:
      tool: report
      patch: [{op: replace, path: /description, value: New}]
      notify: false
  - list
  - expect:
      result: {tools: {$$length: 2, $$unique: /name}}
      tools: {report: {description: New}}
