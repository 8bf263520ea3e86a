title: Return types that refer to each other are listed, and spoil no other tool
# A server that fails the request sends nothing against the rules: see output/root-is-an-object.
level: advice
covers: [output.schema-root-object, output.server-conforms]
link: https://github.com/modelcontextprotocol/python-sdk/issues/3337
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: team, native: {python: "recursive.py:team"}}
  - {name: ping, native: {python: "recursive.py:ping"}}
steps:
  - connect
  - list
  - expect:
      tools: {team: {outputSchema: {$$type: object}}, ping: {}}
  - call: {tool: team}
  - expect: {conforms: true}
