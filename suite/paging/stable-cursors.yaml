title: A server carries cursors to its handler and back unchanged, in any order
# The handler does the paging, so no rule about cursors is judged here.
level: advice
server: low-level
page-size: 2
tools: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}]
steps:
  - connect
  - list: {pages: 1}
  - expect: {result: {tools: [{name: a}, {name: b}], nextCursor: {$$type: string}}}
  - save: {second: /result/nextCursor}
  - list: {pages: 1, cursor: {$$saved: second}}
  - expect: {result: {tools: [{name: c}, {name: d}], nextCursor: {$$type: string}}}
  - save: {third: /result/nextCursor}
  - list: {pages: 1, cursor: {$$saved: third}}
  - expect: {result: {tools: [{name: e}], nextCursor: {$$absent: true}}}
  - list: {pages: 1, cursor: {$$saved: second}}
  - expect: {result: {tools: [{name: c}, {name: d}]}}
  - list: {pages: 1}
  - expect: {result: {tools: [{name: a}, {name: b}]}}
  - list: {pages: 1, cursor: {$$saved: third}}
  - expect: {result: {tools: [{name: e}]}}
