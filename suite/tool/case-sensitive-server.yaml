title: A server keeps names that differ only in case apart
level: should
covers: [tool.name-case-sensitive]
# On the low-level server, this would be the handler's doing.
server: high-level
revisions: ">=2025-11-25"
tools:
  - {name: getUser, handler: {returns: camel}}
  - {name: getuser, handler: {returns: lower}}
steps:
  - connect
  - list
  - expect: {tools: {getUser: {}, getuser: {}}}
  - call: {tool: getUser, arguments: {}}
  - expect: {result: {content: [{text: camel}]}}
  - call: {tool: getuser, arguments: {}}
  - expect: {result: {content: [{text: lower}]}}
  - call: {tool: GETUSER, arguments: {}}
  - expect: {error: {kind: [tool, protocol]}}
