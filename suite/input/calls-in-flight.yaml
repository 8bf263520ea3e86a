title: Two calls of one tool that overlap each keep their own arguments
level: advice
tools:
  - name: echo
    inputSchema: {type: object, properties: {word: {type: string}}, required: [word]}
    handler:
      - {when: {word: slow}, waits: true, echoes: true}
      - echoes: true
steps:
  - connect
  - call: {tool: echo, arguments: {word: slow}, as: slow}
  - call: {tool: echo, arguments: {word: quick}}
  - expect: {result: {content: [{text: {$$json: {word: quick}}}]}}
  - release: echo
  - await: slow
  - expect: {result: {content: [{text: {$$json: {word: slow}}}]}, handler: {calls: 2}}
