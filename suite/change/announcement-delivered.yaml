title: Each change that the application announces reaches the client
level: should
covers: [change.notify, change.notify-listeners]
transports: [{$$row: transport}]
tools: [{name: first}]
each:
  stdio: {transport: stdio}
  http: {transport: http}
steps:
  - connect
  - listen
  - mutate-schema: {tool: second, handler: {returns: done}}
  - expect: &announced {wire: {server: {$$contains: {method: notifications/tools/list_changed}}}}
  - mutate-schema: {tool: third, handler: {returns: done}}
  - expect: *announced
  - list
  - expect: {tools: {first: {}, second: {}, third: {}}}
