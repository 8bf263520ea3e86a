title: Output that the server withholds as invalid does not get out in the error
level: advice
server: high-level
revisions: ">=2025-06-18"
tools:
  - name: balance
    inputSchema: {type: object, properties: {account: {type: string}}, required: [account]}
    outputSchema: {type: object, properties: {cents: {type: integer}}, required: [cents]}
    handler:
      - {when: {account: sound}, returns: {cents: 250}}
      - returns: {cents: CANARY-5150}
steps:
  - connect
  - call: {tool: balance, arguments: {account: sound}}
  - expect: {result: {structuredContent: {cents: 250}}}
  - call: {tool: balance, arguments: {account: broken}}
  - expect:
      error: {kind: [tool, protocol]}
      handler: {calls: 2}
      no-leak: [CANARY-5150]
