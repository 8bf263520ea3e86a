title: A server that says its list can change announces each change by itself
# An SDK may leave the announcement to the application, and here the application makes none.
level: advice
covers: [change.notify, change.notify-listeners]
server: high-level
# On one stream, an announcement cannot be overtaken by the listing that follows it.
transports: [stdio]
tools: [{name: first}, {name: second}]
each:
  added:
    change: {tool: third, handler: {returns: done}, notify: false}
    listed: [{name: first}, {name: second}, {name: third}]
  removed:
    change: {tool: second, remove: true, notify: false}
    listed: [{name: first}]
  redefined:
    change: {tool: second, patch: [{op: add, path: /description, value: New}], notify: false}
    listed: [{name: first}, {name: second, description: New}]
steps:
  - connect
  - listen
  - list
  - mutate-schema: {$$row: change}
  - list
  - expect: {result: {tools: {$$row: listed}}}
  - list
  - expect:
      history:
        server:
          $$any-of:
            - $$contains: {method: notifications/tools/list_changed}
            - $$not: {$$contains: {result: {capabilities: {tools: {listChanged: true}}}}}
