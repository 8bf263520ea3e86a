title: A client gives each request of a session an id of its own, even after a failure
covers: [rpc.request-id-unique-session, rpc.request-id-type, rpc.notification-no-id, rpc.jsonrpc-2, rpc.no-batch]
client: sdk
server: raw
revisions: "<2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: refuse, handler: {raises: {code: 4290, message: busy}}}
steps:
  - connect
  - list
  - call: {tool: greet}
  - call: {tool: refuse}
  - expect: {error: {kind: protocol}}
  - call: {tool: greet}
  - list
  - expect:
      history:
        client:
          $$all-of:
            # A probe for 2026-07-28 comes before the session, perhaps in a process of its own.
            - $$filter: {keep: {method: {$$regex: "^(initialize|tools/)"}}, match: {$$unique: /id}}
            - $$filter: {keep: {method: {$$regex: ^notifications/}}, match: {$$each: {id: {$$absent: true}}}}
