title: With the option `close`, the adapter stops the server on `close`, and replies
level: should
revisions: ">=2026-07-28"
tools: [{name: greet}]
steps:
  - connect
  - list
  - expect: {tools: {greet: {}}}
  - shut-down
