# One mirrored argument of each type that may be mirrored, and one that is not.
route:
  inputSchema:
    type: object
    properties:
      region: {type: string, x-mcp-header: Region}
      shard: {type: integer, x-mcp-header: Shard}
      dry: {type: boolean, x-mcp-header: Dry-Run}
      query: {type: string}
  handler: {returns: done}

# Room for several mirrored strings in one call.
texts:
  inputSchema:
    type: object
    properties:
      a: {type: string, x-mcp-header: A}
      b: {type: string, x-mcp-header: B}
      c: {type: string, x-mcp-header: C}
      d: {type: string, x-mcp-header: D}
  handler: {returns: done}
