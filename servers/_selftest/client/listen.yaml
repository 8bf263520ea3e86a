title: After `subscriptions/listen`, the adapter sends `notified` for each change of the tool list
level: should
client: sdk
server: raw
tools: [{name: first}]
steps:
  - connect
  - mutate-schema: {tool: second, handler: {returns: two}}
  - expect: {wire: {server: {$$contains: {method: notifications/tools/list_changed}}}}
