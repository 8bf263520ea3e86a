title: An acknowledgement grants what the server will send, and nothing that was not asked for
level: advice
covers: [listen.ack-subset]
revisions: ">=2026-07-28"
tools: [{name: first}]
steps:
  - connect
  - listen: {notifications: {toolsListChanged: true}}
  - expect: {result: {notifications: {$$exact: {toolsListChanged: true}}}}
  - listen: {notifications: {toolsListChanged: false}}
  - expect: {result: {notifications: {$$not: {toolsListChanged: true}}}}
  - listen: {notifications: {toolsListChanged: true, weatherChanged: true}}
  - expect: {result: {notifications: {$$exact: {toolsListChanged: true}}}}
