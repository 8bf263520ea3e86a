title: A change from before a subscription does not come ahead of its acknowledgement
covers: [listen.ack-first, listen.tagged]
revisions: ">=2026-07-28"
tools: [{name: first}]
steps:
  - connect
  - listen: {id: early}
  - mutate-schema: {tool: second, handler: {returns: done}}
  - listen: {id: late}
  - expect:
      wire:
        server:
          $$filter:
            keep: {params: &late {_meta: {io.modelcontextprotocol/subscriptionId: late}}}
            match:
              $$schema:
                minItems: 1
                prefixItems: [{properties: {method: {const: notifications/subscriptions/acknowledged}}}]
  - mutate-schema: {tool: third, handler: {returns: done}}
  - wait: {server: {method: notifications/tools/list_changed, params: *late}}
