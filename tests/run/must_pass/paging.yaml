title: Listing follows cursors, or stops, or starts where it is told to
level: advice
client: [raw, sdk]
server: [raw, low-level]
page-size: 1
tools:
  - {name: a, handler: {returns: a}}
  - {name: b, handler: {returns: b}}
  - {name: c, handler: {returns: c}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: a}, {name: b}, {name: c}], nextCursor: {$$absent: true}}}
  - list: {pages: 1}
  - expect: {result: {tools: [{name: a}]}}
  - save: {next: /result/nextCursor}
  - list: {cursor: {$$saved: next}}
  - expect: {result: {tools: [{name: b}, {name: c}]}}
  - list: {cursor: nonsense}
  - expect: {error: {kind: protocol, code: -32602}}
