title: Helpers, blocks and plain values that a function returns become blocks, in order
level: advice
server: high-level
tools:
  - {name: mixed, native: {python: "content.py:mixed"}}
  - {name: image, native: {python: "content.py:image"}}
  - {name: nothing, native: {python: "content.py:nothing"}}
  - {name: image_file, native: {python: "content.py:image_file"}}
steps:
  - connect
  - call: {tool: mixed}
  - expect:
      result:
        content:
          - {type: text, text: a}
          - {type: image, data: "+/++AA==", mimeType: image/png}
          - {type: text, text: b}
          - {type: text, text: {$$json: {n: null}}}
          - {type: text, text: "0"}
        structuredContent: {$$absent: true}
  - call: {tool: nothing}
  - expect:
      result: {content: []}
  - call: {tool: image}
  - expect: &jpeg
      result: {content: [{type: image, data: "+/++AA==", mimeType: image/jpeg}]}
  - call: {tool: image_file}
  - expect: *jpeg
