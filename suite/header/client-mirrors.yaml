title: The client copies each annotated argument into the header that the annotation names
covers: [header.client-mirrors]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: route, inputSchema: {type: object, properties: {$$row: properties}}, handler: {returns: done}}
each:
  several:
    properties:
      region: {type: string, x-mcp-header: Region}
      shard: {type: integer, x-mcp-header: Shard}
      query: {type: string}
    arguments: {region: west, shard: 3, query: all}
    headers: {mcp-param-region: west, mcp-param-shard: "3", mcp-param-query: {$$absent: true}}
  named-unlike-the-property:
    properties:
      from: {type: string, x-mcp-header: To}
      to: {type: string, x-mcp-header: From}
    arguments: {from: a, to: b}
    headers: {mcp-param-to: a, mcp-param-from: b}
  named-like-a-standard-header:
    properties:
      name: {type: string, x-mcp-header: Name}
      method: {type: string, x-mcp-header: Mcp-Method}
    arguments: {name: a, method: b}
    headers: {mcp-param-name: a, mcp-param-mcp-method: b, mcp-name: route, mcp-method: tools/call}
  every-token-character:
    properties: {region: {type: string, x-mcp-header: "!#$%&'*+-.^_`|~09aZ"}}
    arguments: {region: west}
    headers: {"mcp-param-!#$%&'*+-.^_`|~09az": west}
  nested:
    properties:
      id: {type: string, x-mcp-header: Outer}
      target:
        type: object
        properties:
          id: {type: string, x-mcp-header: Middle}
          zone: {type: object, properties: {id: {type: string, x-mcp-header: Inner}}}
    arguments: {id: a, target: {id: b, zone: {id: c}}}
    headers: {mcp-param-outer: a, mcp-param-middle: b, mcp-param-inner: c}
  awkward-property-names:
    properties:
      a.b: {type: string, x-mcp-header: Dotted}
      a/b: {type: string, x-mcp-header: Slashed}
      a: {type: object, properties: {b: {type: string, x-mcp-header: Nested}}}
      items: {type: string, x-mcp-header: Items}
      "": {type: string, x-mcp-header: Unnamed}
    arguments: {a.b: v, a/b: w, a: {b: x}, items: y, "": z}
    headers:
      mcp-param-dotted: v
      mcp-param-slashed: w
      mcp-param-nested: x
      mcp-param-items: y
      mcp-param-unnamed: z
steps:
  - connect
  - list
  - call: {tool: route, arguments: {$$row: arguments}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match: [{request: {headers: {$$row: headers}}}]
      handler: {calls: 1, arguments: {$$exact: {$$row: arguments}}}
