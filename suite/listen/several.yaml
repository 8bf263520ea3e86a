title: Each of several subscriptions hears of a change, and cancelling one leaves the others
level: should
covers: [change.notify-listeners, listen.interleaving]
revisions: ">=2026-07-28"
transports: [stdio]
tools: [{name: first}]
steps:
  - connect
  - listen: {id: one}
  - listen: {id: cancelled}
  - listen: {id: two}
  - send: {message: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: cancelled}}}
  - list
  - mutate-schema: {tool: second, handler: {returns: done}}
  - wait:
      server:
        method: notifications/tools/list_changed
        params: {_meta: {io.modelcontextprotocol/subscriptionId: one}}
  - mutate-schema: {tool: third, handler: {returns: done}}
  - wait:
      server:
        method: notifications/tools/list_changed
        params: {_meta: {io.modelcontextprotocol/subscriptionId: two}}
  - expect:
      history:
        server:
          $$not:
            $$contains:
              method: notifications/tools/list_changed
              params: {_meta: {io.modelcontextprotocol/subscriptionId: cancelled}}
