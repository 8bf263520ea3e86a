title: A client lists many pages, one page or no tools, and stops where the cursors do
level: should
covers: [page.client-supports-paging, page.missing-cursor-ends, page.client-follows]
client: [sdk, guarded]
server: raw
page-size: 2
tools: [{name: e}, {name: d}, {name: c}, {name: b}, {name: a}]
steps:
  - connect
  - list
  - expect:
      result: {tools: [{name: e}, {name: d}, {name: c}, {name: b}, {name: a}]}
      sent: {$$length: {$$schema: {maximum: 3}}}
  # A last page that is full looks like any other, but for its missing cursor.
  - mutate-schema: {tool: a, remove: true}
  - list
  - expect: {result: {tools: {$$length: 4}}}
  - mutate-schema: {tool: b, remove: true}
  - mutate-schema: {tool: c, remove: true}
  - list
  - expect: {result: {tools: [{name: e}, {name: d}]}}
  - mutate-schema: {tool: d, remove: true}
  - mutate-schema: {tool: e, remove: true}
  - list
  - expect: {result: {tools: []}}
