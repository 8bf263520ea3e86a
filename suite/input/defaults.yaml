title: A default is listed, and stands in for an argument only when that is left out
level: advice
server: high-level
tools:
  - name: search
    inputSchema:
      type: object
      properties:
        query: {type: string}
        limit: {type: integer, default: 10}
        exact: {type: boolean, default: true}
        sort: {type: string, default: name}
        tags: {type: array, items: {type: string}, default: [new]}
        owner: {type: [string, "null"], default: me}
        offset: {type: integer, default: 0}
        archived: {type: boolean, default: false}
        after: {type: [string, "null"], default: null}
      required: [query]
    handler: {returns: done}
steps:
  - connect
  - call:
      tool: search
      arguments: &given
        {query: a, limit: 0, exact: false, sort: "", tags: [], owner: null,
         offset: 5, archived: true, after: b}
  - expect: {handler: {arguments: {$$exact: *given}}}
  - call: {tool: search, arguments: {query: a}}
  - expect:
      handler:
        arguments:
          {limit: 10, exact: true, sort: name, tags: [new], owner: me,
           offset: 0, archived: false, after: null}
  - list
  - expect:
      tools:
        search:
          inputSchema:
            required: [query]
            properties:
              limit: {default: 10}
              tags: {default: [new]}
              offset: {default: 0}
              archived: {default: false}
              after: {default: null}
