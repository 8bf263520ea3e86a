title: Each flavour of zod that a release takes is listed and enforced alike
level: advice
covers: [input.server-validates, output.server-conforms]
server: high-level
revisions: [2025-06-18, 2025-11-25]
tools:
  - {name: double, native: {typescript: {$$row: tool}}}
each:
  zod-3: {tool: "flavours.mjs:three"}
  mini: {tool: "flavours.mjs:mini"}
steps:
  - connect
  - list
  - expect:
      tools:
        double:
          inputSchema: {$$accepts: [{n: 2}], $$rejects: [{}, {n: two}]}
          outputSchema: {$$accepts: [{twice: 4}], $$rejects: [{}, {twice: 6}]}
  - call: {tool: double, arguments: {n: 2}}
  - expect: {result: {structuredContent: {twice: 4}}}
  - call: {tool: double, arguments: {n: two}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: double, arguments: {n: 3}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}
