title: A zod output schema is listed and enforced as its type says
level: advice
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: whole, native: {typescript: "results.mjs:whole"}}
  - {name: undefined_for_null, native: {typescript: "results.mjs:undefinedForNull"}}
  - {name: wrong_at_depth, native: {typescript: "results.mjs:wrongAtDepth"}}
  - {name: even, native: {typescript: "results.mjs:evenNumber"}}
  - {name: odd, native: {typescript: "results.mjs:oddNumber"}}
steps:
  - connect
  - call: {tool: whole}
  - expect:
      result:
        structuredContent:
          $$exact: &whole {owner: null, point: [0, ""], root: {name: a, children: [{name: b}]}}
  - call: {tool: undefined_for_null}
  - expect: &refused
      error: {kind: [tool, protocol]}
      handler: {calls: 1}
  - call: {tool: wrong_at_depth}
  - expect: *refused
  - call: {tool: even}
  - expect: {result: {structuredContent: {n: 2}}}
  - call: {tool: odd}
  - expect: *refused
  - list
  - expect:
      tools:
        whole:
          outputSchema:
            $$accepts: [*whole]
            $$rejects:
              - {point: [0, ""], root: {name: a}}
              - {owner: null, point: ["", 0], root: {name: a}}
              - {owner: null, point: [0, ""], root: {name: a, children: [{}]}}
