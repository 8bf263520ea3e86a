title: A client hears of no change until it subscribes
covers: [listen.only-requested]
server: high-level
revisions: ">=2026-07-28"
tools: [{name: first}]
steps:
  - connect
  - list
  # No announcement is added, but the SDK may make one of its own.
  - mutate-schema: {tool: second, handler: {returns: done}, notify: false}
  - list
  - expect:
      tools: {second: {}}
      history: {server: {$$not: &announced {$$contains: {method: notifications/tools/list_changed}}}}
  - mutate-schema: {tool: third, handler: {returns: done}}
  - expect: {wire: {server: *announced}}
