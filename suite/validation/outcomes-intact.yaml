title: A caller gets a result's metadata, an error result and a protocol error as they were sent
level: advice
covers: [result.is-error-default]
client: sdk
server: raw
tools:
  - name: bare
    handler: {result: {content: []}}
  - name: annotated
    handler:
      result: {content: [], isError: false, _meta: &meta {example.com/trace: 0}, futureField: 1}
  - name: failing
    handler:
      result: &failure
        isError: true
        content: [{type: text, text: No such record}, {type: image, data: AAEC, mimeType: image/png}]
        _meta: *meta
  - name: busy
    handler: {raises: {code: 4290, message: Busy, data: &data {retryAfter: 0, queue: [null]}}}
steps:
  - connect
  - call: {tool: bare}
  - expect: {result: {content: [], structuredContent: {$$absent: true}}}
  - call: {tool: annotated}
  - expect: {result: {_meta: *meta}}
  - call: {tool: failing}
  - expect: {error: {kind: tool, result: *failure}, handler: {calls: 1}}
  - call: {tool: busy}
  - expect: {error: {kind: protocol, code: 4290, data: *data}, handler: {calls: 1}}
