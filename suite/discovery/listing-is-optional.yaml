title: A caller can call a tool without listing first, and the tool runs once
level: advice
covers: [list.not-required-before-call]
client: [sdk, guarded]
server: raw
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}, handler: {calls: 1}}
  - call: {tool: absent}
  - expect:
      any-of:
        - error: {kind: protocol, code: -32602}
        - error: {kind: client}
          sent: {$$not: {$$contains: tools/call}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}, handler: {calls: 2}}
