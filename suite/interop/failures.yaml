title: Between an SDK's client and server, no failure looks like a success or ends the connection
level: advice
client: sdk
revisions: ">=2025-06-18"
tools:
  - name: gauge
    inputSchema: {type: object, properties: {give: {type: string}}, required: [give]}
    outputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
    handler:
      - {when: {give: failure}, fails: No such gauge}
      - {when: {give: crash}, crashes: Broken}
      - {when: {give: refusal}, raises: {code: 4290, message: Busy}}
      - {when: {give: invalid}, returns: {n: high}}
      - {returns: {n: 7}}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {give: failure}}
  - expect: {error: {kind: tool, message: {$$contains: No such gauge}}}
  - call: {tool: gauge, arguments: {give: crash}}
  - expect: {error: {kind: [tool, protocol]}}
  - call: {tool: gauge, arguments: {give: refusal}}
  - expect: {error: {kind: [tool, protocol], message: {$$contains: Busy}}}
  - call: {tool: gauge, arguments: {give: invalid}}
  - expect: {error: {kind: [tool, protocol, client]}}
  - call: {tool: absent}
  - expect: {error: {kind: [tool, protocol, client]}}
  - call: {tool: gauge, arguments: {give: valid}}
  - expect: {result: {structuredContent: {n: 7}}, handler: {calls: 5}}
