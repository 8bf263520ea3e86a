title: Text, image and resource blocks have the form that the revision defines
covers: {$$row: covers}
revisions: {$$row: revisions}
tools:
  - from: _tools.yaml:text
  - from: _tools.yaml:empty_text
  - from: _tools.yaml:image
  - from: _tools.yaml:resource
each:
  2024-11-05:
    revisions: [2024-11-05]
    covers: [result.content-kinds-2024, result.text-block, result.image-block]
  2025-03-26:
    revisions: [2025-03-26]
    covers: [result.content-kinds-2025-03, result.text-block, result.image-block]
  later:
    revisions: ">=2025-06-18"
    covers: [result.content-kinds, result.text-block, result.image-block]
steps:
  - connect
  - call: {tool: text}
  - expect:
      result: {content: [{type: text, text: {$$type: string}}]}
  - call: {tool: empty_text}
  - expect:
      result: {content: [{type: text, text: {$$type: string}}]}
  - call: {tool: image}
  - expect:
      result:
        content:
          - type: image
            data: {$$regex: "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"}
            mimeType: {$$type: string}
  - call: {tool: resource}
  - expect:
      result: {content: [{type: resource, resource: {uri: {$$type: string}}}]}
