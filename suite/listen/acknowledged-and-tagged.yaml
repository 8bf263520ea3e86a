title: A subscription starts with its acknowledgement, and all that it brings carries its id
covers: [listen.ack-first, listen.tagged]
revisions: ">=2026-07-28"
transports: [{$$row: transport}]
tools: [{name: first}]
each:
  string: {id: "7", transport: stdio}
  zero: {id: 0, transport: stdio}
  http: {id: watch, transport: http}
steps:
  - connect: {handshake: false}
  - listen: {id: {$$row: id}}
  - expect:
      wire:
        server:
          - method: notifications/subscriptions/acknowledged
            params: &tagged {_meta: {io.modelcontextprotocol/subscriptionId: {$$row: id}}}
  - mutate-schema: {tool: second, handler: {returns: done}}
  - expect: {wire: {server: {$$each: {params: *tagged}}}}
