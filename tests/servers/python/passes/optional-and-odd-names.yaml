title: Optional properties stay absent and not null, under any name
transports: [stdio]
server: high-level
revisions: [2025-06-18]
tools:
  - name: odd.name
    inputSchema: &schema
      type: object
      properties:
        note: {type: string}
        limit: {type: integer, default: 10}
        from: {type: string}
        page-size: {type: integer}
        _hidden: {type: boolean}
        ctx: {type: string}
    outputSchema: *schema
    handler: {echoes: true}
steps:
  - connect
  - list
  - expect:
      tools:
        odd.name:
          inputSchema: &listed
            properties:
              $$length: 6
              note: {default: {$$absent: true}}
              limit: {default: 10}
            $$accepts: [{}]
            $$rejects: [{note: null}, {from: 1}, {page-size: a}, {_hidden: 1}, {ctx: 1}]
          outputSchema: *listed
  - call: {tool: odd.name}
  - expect:
      result: {structuredContent: {$$exact: {limit: 10}}}
      handler: {arguments: {$$exact: {limit: 10}}}
  - call: {tool: odd.name, arguments: &all {from: a, page-size: 2, _hidden: true, ctx: c, limit: 1}}
  - expect:
      result: {structuredContent: {$$exact: *all}}
  - call: {tool: odd.name, arguments: {note: null}}
  - expect:
      error: {kind: tool}
