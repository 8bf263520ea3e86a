title: A kind of block is not sent on a revision that does not have it
# Advice, because it is the handler that chose the block. The SDK may refuse it or convert it.
level: advice
covers: {$$row: covers}
revisions: {$$row: revisions}
tools:
  - from: _tools.yaml:text
  - {name: newer, from: {$$row: tool}}
each:
  audio: {tool: "_tools.yaml:audio", revisions: [2024-11-05], covers: [result.content-kinds-2024]}
  link: {tool: "_tools.yaml:link", revisions: [2025-03-26], covers: [result.content-kinds-2025-03]}
steps:
  - connect
  - call: {tool: text}
  - expect:
      result: {content: [{text: sunny}]}
  - call: {tool: newer}
  - expect:
      any-of:
        - error: {kind: [tool, protocol]}
        - result: {content: {$$each: {type: {$$any-of: [text, resource]}}}}
