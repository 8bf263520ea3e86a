title: Invalid arguments give an error result that names them, so that a model can correct itself
level: advice
covers: [error.invalid-arguments-tool-error]
link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1044
server: high-level
tools:
  - name: resize
    inputSchema:
      type: object
      properties:
        width: {type: number}
        height: {type: number, maximum: 100}
      required: [width, height]
    handler: {returns: done}
steps:
  - connect
  - call: {tool: resize, arguments: {width: 2, height: 2}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: resize, arguments: {width: two, height: 2}}
  - expect:
      error: {kind: tool, message: {$$contains: width}}
      handler: {calls: 1}
  - call: {tool: resize, arguments: {width: 2}}
  - expect:
      error: {kind: tool, message: {$$contains: height}}
  - call: {tool: resize, arguments: {width: two, height: 101}}
  - expect:
      error: {kind: tool, message: {$$all-of: [{$$contains: width}, {$$contains: height}]}}
