title: An input that was declared closed is listed as closed
level: advice
covers: [input.no-parameters]
server: high-level
tools:
  - name: close
    inputSchema:
      {type: object, properties: {id: {type: integer}}, required: [id], additionalProperties: false}
steps:
  - connect
  - list
  - expect: {tools: {close: {inputSchema: {$$accepts: [{id: 1}]}}}}
  - expect: {tools: {close: {inputSchema: {$$rejects: [{id: 1, force: true}]}}}}
