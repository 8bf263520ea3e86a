title: The client leaves each tool with an invalid annotation out of the listing, and keeps the rest
covers: [header.client-drops-invalid-tool]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: before, from: "_tools.yaml:route"}
  - {name: a, inputSchema: {type: object, properties: {p: {$$row: a}}}}
  - {name: b, inputSchema: {type: object, properties: {p: {$$row: b}}}}
  - {name: c, inputSchema: {type: object, properties: {p: {$$row: c}}}}
  - {name: d, inputSchema: {type: object, properties: {p: {$$row: d}}}}
  - {name: after, from: "_tools.yaml:route"}
# Each row has four schemas for a property, and each schema spoils one tool.
each:
  no-name:
    a: {type: string, x-mcp-header: ""}
    b: {type: string, x-mcp-header: true}
    c: {type: string, x-mcp-header: 7}
    d: {type: string, x-mcp-header: [Region]}
  delimiter-in-name:
    a: {type: string, x-mcp-header: My Region}
    b: {type: string, x-mcp-header: "Region:"}
    c: {type: string, x-mcp-header: "a,b"}
    d: {type: string, x-mcp-header: a/b}
  control-or-non-ascii-in-name:
    a: {type: string, x-mcp-header: Région}
    b: {type: string, x-mcp-header: "Region\n"}
    c: {type: string, x-mcp-header: "a\tb"}
    d: {type: string, x-mcp-header: "a\x7fb"}
  name-used-twice:
    a: {type: object, properties: {q: &region {type: string, x-mcp-header: Region}, r: *region}}
    b: {type: object, properties: {q: *region, r: {type: string, x-mcp-header: REGION}}}
    c: {type: object, properties: {q: {type: integer, x-mcp-header: region}, r: *region}}
    d: {type: object, properties: {q: *region, r: &holder {type: object, properties: {q: *region}}}}
  wrong-type:
    a: {type: number, x-mcp-header: Region}
    b: {type: object, x-mcp-header: Region}
    c: {type: array, items: {type: string}, x-mcp-header: Region}
    d: {type: "null", x-mcp-header: Region}
  in-an-array:
    a: {type: array, items: *region}
    b: {type: array, items: *holder}
    c: {type: array, prefixItems: [*region]}
    d: {type: array, contains: *region}
  in-a-composition:
    a: {anyOf: [{type: "null"}, *region]}
    b: {oneOf: [*holder]}
    c: {allOf: [*holder]}
    d: {not: *region}
  in-a-condition:
    a: {if: *holder, then: {required: [q]}}
    b: {if: {required: [r]}, then: *holder}
    c: {if: {required: [r]}, else: *holder}
    d: {dependentSchemas: {r: *holder}}
  in-a-map-or-behind-a-ref:
    a: {type: object, additionalProperties: *region}
    b: {type: object, patternProperties: {"^q": *region}}
    c: {$ref: "#/properties/p/$defs/region", $defs: {region: *region}}
    d: {$ref: "#/properties/p/definitions/holder", definitions: {holder: *holder}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: before}, {name: after}]}}
  - call: {tool: after, arguments: {region: west}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match: [{request: {headers: {mcp-param-region: west}}}]
