title: A zod parameter is listed, checked and handed over as its type says
level: advice
covers: [input.server-validates]
server: high-level
tools:
  - {name: optionals, native: {typescript: "arguments.mjs:optionals"}}
  - {name: choices, native: {typescript: "arguments.mjs:choices"}}
  - {name: containers, native: {typescript: "arguments.mjs:containers"}}
  - {name: effects, native: {typescript: "arguments.mjs:effects"}}
  - {name: names, native: {typescript: "arguments.mjs:names"}}
  - {name: no_schema, native: {typescript: "arguments.mjs:noSchema"}}
  - {name: no_fields, native: {typescript: "arguments.mjs:noFields"}}
steps:
  - connect
  - call: {tool: optionals, arguments: &least {city: Oslo, after: null}}
  - expect:
      handler: {arguments: {$$exact: {city: Oslo, days: 3, metric: true, after: null}}}
  - call: {tool: optionals, arguments: &falsy {city: "", days: 0, metric: false, note: "", after: ""}}
  - expect: {handler: {arguments: {$$exact: *falsy}}}
  - call: {tool: optionals, arguments: &null-for-absent {city: Oslo, after: null, note: null}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}
  - call: {tool: optionals, arguments: &absent-for-null {city: Oslo}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}

  - call:
      tool: choices
      arguments: &square {mode: fast, rank: 0, key: "7", shape: {kind: square, side: 2}}
  - expect: {handler: {arguments: {$$exact: *square}}}
  - call:
      tool: choices
      arguments: &mixed-up {mode: fast, rank: 0, key: 7, shape: {kind: square, radius: 2}}
  - expect: &refused
      error: {kind: [tool, protocol]}
      handler: {calls: 1}

  - call:
      tool: containers
      arguments: &filled {point: [0.5, a], stock: {a: 0}, root: {name: a, children: [{name: b}]}}
  - expect: {handler: {arguments: {$$exact: *filled}}}
  - call: {tool: containers, arguments: &nameless {root: {name: a, children: [{}]}}}
  - expect: *refused

  - call: {tool: effects, arguments: &untransformed {tags: "a,b", even: 2}}
  - expect: {handler: {arguments: {$$exact: {tags: [a, b], even: 2}}}}
  - call: {tool: effects, arguments: {tags: a, even: 3}}
  - expect: *refused

  - call: {tool: names, arguments: &names {name: a, arguments: 1, shape: 2, type: 3}}
  - expect: {handler: {arguments: {$$exact: *names}}}
  - call: {tool: no_schema}
  - expect: {result: {content: [{text: "true"}]}}
  - call: {tool: no_fields, arguments: {}}
  - expect: {result: {content: [{text: "{}"}]}}

  - list
  - expect:
      tools:
        optionals:
          inputSchema:
            properties: {city: {description: Where to look}, days: {default: 3}}
            $$accepts: [*least, *falsy]
            $$rejects: [*null-for-absent, *absent-for-null]
        choices: {inputSchema: {$$accepts: [*square], $$rejects: [*mixed-up]}}
        containers:
          inputSchema:
            $$accepts: [*filled, {}]
            $$rejects: [*nameless, {point: [a, 0.5]}, {stock: {a: many}}]
        effects: {inputSchema: {$$accepts: [*untransformed], $$rejects: [{tags: [a], even: 2}]}}
        names: {inputSchema: {$$accepts: [*names], $$rejects: [{name: a}]}}
        no_schema: {inputSchema: {$$accepts: [{}]}}
        no_fields: {inputSchema: {$$accepts: [{}]}}
