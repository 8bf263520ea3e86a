title: A zod parameter that is unusual in its type or name is listed and called like any other
level: advice
server: high-level
tools:
  - {name: typed, native: {typescript: {$$row: tool}}}
each:
  date:
    tool: arguments.mjs:dated
    arguments: {at: "2025-01-12T15:00:58Z"}
    text: "2025"
  names-of-zod-members:
    tool: arguments.mjs:methodNames
    arguments: {parse: true, _def: a}
    text: {$$json: {parse: true, _def: a}}
steps:
  - connect
  - call: {tool: typed, arguments: {$$row: arguments}}
  - expect:
      result: {content: [{text: {$$row: text}}]}
  - list
  - expect:
      tools:
        typed: {inputSchema: {$$accepts: [{$$row: arguments}], $$rejects: [{}]}}
