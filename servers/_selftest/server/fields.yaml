title: With an option `tool.FIELD`, the high-level server lists that field of a tool
level: should
server: high-level
each:
  title: {tool: {name: shown, title: Shown}}
  description: {tool: {name: shown, description: Is shown}}
  annotations: {tool: {name: shown, annotations: {readOnlyHint: true}}}
  icons: {tool: {name: shown, icons: [{src: "data:image/png;base64,AA=="}]}}
  _meta: {tool: {name: shown, _meta: {example.com/key: value}}}
  execution: {tool: {name: shown, execution: {taskSupport: forbidden}}}
tools: [{$$row: tool}]
steps:
  - connect
  - list
  - expect: {tools: {shown: {$$row: tool}}}
