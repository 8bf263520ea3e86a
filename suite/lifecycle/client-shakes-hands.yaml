title: A client opens with initialize, and follows the answer with notifications/initialized
covers: [init.first, init.initialized-sent]
client: sdk
server: raw
revisions: "<2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - wait: {client: {method: notifications/initialized}}
  - call: {tool: greet}
  - expect:
      history:
        client:
          $$all-of:
            # A client that also speaks 2026-07-28 probes for it first.
            - $$filter:
                keep: {method: {$$not: server/discover}}
                match: {$$schema: {prefixItems: [{properties: {method: {const: initialize}}}]}}
            - $$filter:
                keep: {method: {$$regex: initialize}}
                match:
                  - params:
                      protocolVersion: {$$regex: '^\d{4}-\d\d-\d\d$'}
                      capabilities: {$$type: object}
                      clientInfo: {name: {$$type: string}, version: {$$type: string}}
                  - method: notifications/initialized
