title: A response that crosses the cancellation reaches no caller, and leaves the client working
level: {$$row: level}
covers: {$$row: covers}
client: sdk
server: raw
transports: [stdio]
tools:
  - {name: doomed, handler: {waits: true, returns: late}}
  - {name: next, handler: {waits: true, returns: own}}
each:
  stays-usable: {level: must, covers: [cancel.races], awaited: next, outcome: {result: {content: [{text: own}]}}}
  stays-cancelled:
    level: should
    covers: [cancel.late-response-ignored]
    awaited: doomed
    outcome: {error: {kind: client}}
steps:
  - connect
  - call: {tool: doomed, as: doomed}
  - wait: {client: {method: tools/call}}
  - save: {id: /result/id}
  - cancel: doomed
  - call: {tool: next, as: next}
  - send:
      message: {jsonrpc: "2.0", id: {$$saved: id}, result: {resultType: complete, content: [{type: text, text: late}]}}
  - release: next
  - list
  - await: {$$row: awaited}
  - expect: {$$row: outcome}
