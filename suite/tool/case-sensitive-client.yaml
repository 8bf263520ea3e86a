title: A client keeps names that differ only in case apart
level: should
covers: [tool.name-case-sensitive]
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - name: getUser
    outputSchema: {type: object, properties: {id: {type: integer}}, required: [id]}
    handler: {returns: {id: 7}}
  - name: getuser
    outputSchema: {type: object, properties: {id: {type: string}}, required: [id]}
    handler: {returns: {id: seven}}
steps:
  - connect
  - list
  - expect: {tools: {getUser: {}, getuser: {}}}
  - call: {tool: getUser, arguments: {}}
  - expect: {result: {structuredContent: {id: 7}}}
  - call: {tool: getuser, arguments: {}}
  - expect: {result: {structuredContent: {id: seven}}}
