title: A client subscribes with a filter, and does so afresh on a new connection
# The second `listen` is the application's, so this does not show that a client subscribes again.
covers: [listen.request-shape]
client: [sdk, guarded]
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools: [{name: first}]
steps:
  - connect
  - listen
  - expect:
      history:
        client:
          $$contains: &subscribes
            method: subscriptions/listen
            params: {notifications: {toolsListChanged: true}}
  - connect
  - listen
  - expect: {history: {client: {$$filter: {keep: *subscribes, match: {$$length: 2}}}}}
  - mutate-schema: {tool: second, handler: {returns: done}}
  - list
  - expect: {tools: {second: {}}}
