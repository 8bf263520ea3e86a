title: In memory, the notification that `update` sends comes back as `notified`
level: should
client: sdk
transports: [memory]
tools: [{name: first}]
steps:
  - connect
  - mutate-schema: {tool: second, handler: {returns: two}}
  - expect: {wire: {server: {$$contains: {method: notifications/tools/list_changed}}}}
