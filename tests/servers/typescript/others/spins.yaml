title: A pattern that backtracks for ever hangs its own case and no other
server: high-level
timeout: 2
tools:
  - name: match
    inputSchema: {type: object, properties: {text: {type: string, pattern: "^(a+)+b|^a+$"}}}
    handler: {returns: matched}
each:
  before: {text: a}
  spins: {text: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
  after: {text: aa}
  later: {text: aaa}
steps:
  - connect
  - call: {tool: match, arguments: {text: {$$row: text}}}
  - expect:
      result: {content: [{text: matched}]}
