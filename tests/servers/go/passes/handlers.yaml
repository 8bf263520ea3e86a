title: Each kind of answer reaches the SDK's client from both servers
level: advice
client: sdk
tools:
  - {name: echo, handler: {echoes: true}}
  - {name: counts, handler: {progress: [{progress: 1, total: 2}], returns: done}}
  - {name: fails, handler: {fails: no such record}}
  - {name: raises, handler: {raises: {code: -32602, message: wrong}}}
steps:
  - connect
  - call: {tool: echo, arguments: {word: é}}
  - expect: {result: {structuredContent: {word: é}}, handler: {arguments: {word: é}}}
  - call: {tool: counts, progress: true}
  - expect: {result: {content: [{text: done}]}, progress: [{progress: 1, total: 2}]}
  - call: {tool: fails}
  - expect: {error: {kind: tool, message: no such record}}
  - call: {tool: raises}
  - expect: {error: {kind: protocol, code: -32602}}
