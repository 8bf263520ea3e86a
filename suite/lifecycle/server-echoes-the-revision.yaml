title: A server answers initialize with the proposed revision, its capabilities and its name
covers: [init.version-echoed, init.server-result]
revisions: [{$$row: revision}]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  2024-11-05: {revision: 2024-11-05}
  2025-03-26: {revision: 2025-03-26}
  2025-06-18: {revision: 2025-06-18}
  2025-11-25: {revision: 2025-11-25}
steps:
  - connect
  - expect:
      result:
        protocolVersion: {$$row: revision}
        capabilities: {$$type: object}
        serverInfo: {name: {$$type: string}, version: {$$type: string}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
