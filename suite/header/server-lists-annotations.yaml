title: Valid annotations are still valid in the schema that the server lists
covers:
  - header.annotation-optional
  - header.annotation-token
  - header.annotation-unique
  - header.annotation-types
  - header.annotation-reachable
revisions: ">=2026-07-28"
transports: [http]
tools:
  - name: route
    inputSchema:
      type: object
      properties:
        region: {type: string, minLength: 1, x-mcp-header: Region}
        shard: {type: integer, default: 0, x-mcp-header: Shard}
        dry: {type: boolean, x-mcp-header: "!#$%&'*+-.^_`|~09aZ"}
        query: {type: string}
      required: [region]
steps:
  - connect
  - list
  - expect:
      tools:
        route:
          inputSchema:
            x-mcp-header: {$$absent: true}
            properties:
              region: {type: string, x-mcp-header: Region}
              shard: {type: integer, x-mcp-header: Shard}
              dry: {type: boolean, x-mcp-header: "!#$%&'*+-.^_`|~09aZ"}
              query: {x-mcp-header: {$$absent: true}}
