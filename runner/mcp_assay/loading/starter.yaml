title: Invalid arguments are refused before the handler runs
level: must # or should, or advice where the specification asks nothing
covers: [input.server-validates] # `mcp-assay coverage` lists the rules
server: high-level # or low-level; to test a client, write `client: sdk` and `server: raw`
tools:
  - name: double
    inputSchema:
      type: object
      properties:
        n: {type: integer}
      required: [n]
    handler:
      returns: done
each: # the steps run once for each row
  missing: {arguments: {}}
  word: {arguments: {n: two}}
steps:
  - connect
  - call: {tool: double, arguments: {$$row: arguments}}
  - expect:
      error: {kind: [tool, protocol]}
      handler: {calls: 0}
  # The positive control: without it, a server that refuses everything would pass.
  - call: {tool: double, arguments: {n: 2}}
  - expect:
      result: {content: [{type: text, text: done}]}
      handler: {calls: 1, arguments: {n: 2}}
