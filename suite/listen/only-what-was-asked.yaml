title: A change to the tools goes only to the subscriptions that asked for it
covers: [listen.only-requested, listen.tagged]
revisions: ">=2026-07-28"
transports: [{$$row: transport}]
tools: [{name: first}]
each:
  stdio: {transport: stdio}
  http: {transport: http}
steps:
  - connect
  - listen: {id: empty, notifications: {}}
  - listen: {id: declined, notifications: {toolsListChanged: false}}
  - listen: {id: others, notifications: {promptsListChanged: true, resourcesListChanged: true}}
  - listen: {id: tools, notifications: {toolsListChanged: true}}
  - mutate-schema: {tool: second, handler: {returns: done}}
  - list
  - expect:
      history:
        server:
          $$filter:
            keep: {method: {$$regex: /list_changed$}}
            match:
              $$each:
                method: notifications/tools/list_changed
                params: {_meta: {io.modelcontextprotocol/subscriptionId: tools}}
