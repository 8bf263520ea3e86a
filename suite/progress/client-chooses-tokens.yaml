title: Calls in flight have different tokens, each a string or an integer
covers: [progress.token-type, progress.token-unique]
client: sdk
server: raw
tools:
  - {name: slow, handler: {waits: true, returns: late}}
steps:
  - connect
  - call: {tool: slow, progress: true, as: first}
  - call: {tool: slow, progress: true, as: second}
  - call: {tool: slow, progress: true, as: third}
  - expect:
      history:
        client:
          $$filter:
            keep: {method: tools/call}
            match:
              $$length: 3
              $$unique: /params/_meta/progressToken
              $$each: {params: {_meta: {progressToken: {$$type: [string, integer]}}}}
  - release: slow
  - await: first
  - await: second
  - await: third
