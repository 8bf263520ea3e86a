title: A tool is checked even when the caller never listed as far as its page
level: advice
covers: [output.client-validates]
link: https://github.com/modelcontextprotocol/python-sdk/pull/2441
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
page-size: 1
tools:
  - {name: first, handler: {returns: done}}
  - {from: "_tools.yaml:gauge", name: second}
each:
  never-listed: {before: {call: {tool: first}}}
  listed-once: {before: {list: {pages: 1}}}
steps:
  - connect
  - {$$row: before}
  - call: {tool: second, arguments: {n: 7}}
  - call: {tool: second, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
