title: A malformed block from a handler becomes an error instead of going out
# The SDK may catch it when the handler builds its result from the SDK's types, or later.
level: advice
tools:
  - from: _tools.yaml:text
  - {name: first, handler: {result: {content: [{$$row: first}]}}}
  - {name: second, handler: {result: {content: [{type: text, text: fine}, {$$row: second}]}}}
each:
  missing-field:
    first: {type: text}
    second: {type: image, data: "R0lGODlh"}
  wrong-value:
    first: {type: video, data: "AAAA", mimeType: video/mp4}
    second: {type: text, text: a, annotations: {priority: 2}}
  not-base64:
    first: {type: image, data: "data:image/gif;base64,R0lGODlh", mimeType: image/gif}
    second: {type: resource, resource: {uri: "file:///a.bin", blob: "not base64!"}}
steps:
  - connect
  - call: {tool: text}
  - expect: &sunny
      result: {content: [{text: sunny}]}
  - call: {tool: first}
  - expect: &refused
      error: {kind: [tool, protocol]}
  - call: {tool: second}
  - expect: *refused
  - call: {tool: text}
  - expect: *sunny
