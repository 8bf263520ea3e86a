title: The process exits when its stdio server has reached the end of its input
level: should
covers: [stdio.exit-on-eof]
transports: [stdio]
tools: [{name: greet}]
steps:
  - connect
  - list
  - expect: {tools: {greet: {}}}
  - disconnect
