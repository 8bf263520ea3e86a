title: With the option `paging`, the server lists one page at a time and passes cursors on
level: should
page-size: 1
tools: [{name: a}, {name: b}]
steps:
  - connect
  - list: {pages: 1}
  - expect: {result: {tools: [{name: a}], nextCursor: {$$type: string}}}
  - save: {next: /result/nextCursor}
  - list: {cursor: {$$saved: next}}
  - expect: {result: {tools: [{name: b}]}}
