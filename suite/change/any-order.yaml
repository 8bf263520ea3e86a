title: In whatever order a client listed, called and met a change, its latest listing decides
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
page-size: 1
tools:
  - {name: first}
  - from: _tools.yaml:gauge
each:
  list-call-change:
    a: list
    b: &call {call: {tool: gauge, arguments: {n: 7}}}
    # The result fits both schemas, but a client may hold a call back while a change is pending.
    c: &judge {expect: {any-of: [{result: {}}, {error: {kind: client}, handler: {calls: 0}}]}}
    d: &change
      mutate-schema:
        tool: gauge
        patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
  list-change-call: {a: list, b: *change, c: *call, d: *judge}
  call-list-change: {a: *call, b: *judge, c: list, d: *change}
  call-change-list: {a: *call, b: *judge, c: *change, d: list}
  change-list-call: {a: *change, b: list, c: *call, d: *judge}
  change-call-list: {a: *change, b: *call, c: *judge, d: list}
steps:
  - connect
  - {$$row: a}
  - {$$row: b}
  - {$$row: c}
  - {$$row: d}
  - list
  - call: {tool: gauge, arguments: {n: 10}}
  - expect: {result: {structuredContent: {n: 10}}}
  - call: {tool: gauge, arguments: {n: 11}}
  - expect: {error: {kind: client}, handler: {arguments: {n: 11}}}
