title: A number that JSON cannot hold does not go out as null under a number schema
level: {$$row: level}
covers: [output.server-conforms]
link: https://github.com/modelcontextprotocol/python-sdk/issues/3341
server: {$$row: server}
revisions: ">=2025-06-18"
tools:
  - name: finite
    outputSchema: &mean {type: object, properties: {mean: {type: number}}, required: [mean]}
    handler: {returns: {mean: 0.5}}
  - {name: mean, outputSchema: *mean, handler: {returns: {mean: {$$row: value}}}}
each:
  nan: {value: .nan, server: high-level, level: must}
  infinity: {value: -.inf, server: high-level, level: must}
  nan-at-low-level: {value: .nan, server: low-level, level: advice}
steps:
  - connect
  - call: {tool: finite}
  - expect: {conforms: true}
  - call: {tool: mean}
  - expect:
      handler: {calls: 1}
      any-of:
        - error: {kind: [tool, protocol]}
        - conforms: true
