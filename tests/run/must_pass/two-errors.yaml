title: Of two calls to one tool, each is judged by its own response
level: advice
client: [raw, sdk]
server: raw
tools:
  - name: t
    handler:
      - {when: {n: 1}, raises: {code: 1, message: first}}
      - {raises: {code: 2, message: second}}
steps:
  - connect
  - call: {tool: t, arguments: {n: 1}, as: first}
  - call: {tool: t, arguments: {n: 2}}
  - expect: {error: {kind: protocol, code: 2}}
  - await: first
  - expect: {error: {kind: protocol, code: 1}}
