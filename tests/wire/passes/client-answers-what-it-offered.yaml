title: The raw client answers a request if, and only if, it declared the capability
server: raw
revisions: [2025-11-25]
tools: []
each:
  sampling:
    offer: {sampling: {}}
    ask: &sample {jsonrpc: "2.0", id: a, method: sampling/createMessage, params: {messages: [], maxTokens: 1}}
    answer: {result: {role: assistant, content: {type: text}, model: {$$type: string}}}
  no-sampling: {offer: {roots: {}}, ask: *sample, answer: {error: {code: -32601}}}
  roots: {offer: {roots: {}}, ask: {jsonrpc: "2.0", id: a, method: roots/list}, answer: {result: {roots: []}}}
  ping: {offer: {}, ask: {jsonrpc: "2.0", id: a, method: ping}, answer: {result: {}}}
  url:
    offer: {elicitation: {url: {}}}
    ask: &visit {jsonrpc: "2.0", id: a, method: elicitation/create, params: {mode: url, message: m, url: "a:b", elicitationId: e}}
    answer: {result: {action: decline}}
  no-url: {offer: {elicitation: {}}, ask: *visit, answer: {error: {code: -32602}}}
replies:
  - {to: tools/list, before: [{$$row: ask}]}
steps:
  - connect: {capabilities: {$$row: offer}}
  - list
  - wait: {client: {id: a}}
  - expect: {result: {$$row: answer}}
