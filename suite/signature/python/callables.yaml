title: A plain, async, bound or decorated function is a tool alike
level: advice
server: high-level
tools:
  - {name: plain, native: {python: "callables.py:plain"}}
  - {name: awaited, native: {python: "callables.py:awaited"}}
  - {name: method, native: {python: "callables.py:method"}}
  - {name: decorated, native: {python: "callables.py:decorated"}}
  - {name: collect, native: {python: "callables.py:collect"}}
  - {name: documented, native: {python: "callables.py:documented"}}
  - {name: described, description: In other words, native: {python: "callables.py:documented"}}
steps:
  - connect
  - list
  - expect:
      tools:
        plain: &takes-n
          inputSchema: {properties: {$$length: 1, n: {type: integer}}, required: [n]}
        awaited: *takes-n
        method: *takes-n
        decorated: *takes-n
        documented:
          description: Forecast the weather.
          inputSchema: {properties: {city: {description: Where to look}, days: {default: 3}}}
        described: {description: In other words}
  - call: {tool: plain, arguments: {n: 1}}
  - expect: {result: {content: [{text: plain 1}]}}
  - call: {tool: awaited, arguments: {n: 2}}
  - expect: {result: {content: [{text: awaited 2}]}}
  - call: {tool: method, arguments: {n: 3}}
  - call: {tool: method, arguments: {n: 4}}
  - expect: {result: {content: [{text: total 7}]}}
  - call: {tool: decorated, arguments: {n: 5}}
  - expect: {result: {content: [{text: PLAIN 5}]}}
  # What one call does to a default must not reach the next.
  - call: {tool: collect, arguments: {item: a}}
  - call: {tool: collect, arguments: {item: b}}
  - expect: {result: {content: [{text: "['b']"}]}}
