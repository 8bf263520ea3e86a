title: A value that is no object is sent under the property "result"
level: advice
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: text, native: {python: "wrapped.py:text"}}
  - {name: count, native: {python: "wrapped.py:count"}}
  - {name: flag, native: {python: "wrapped.py:flag"}}
  - {name: nothing, native: {python: "wrapped.py:nothing"}}
  - {name: maybe, native: {python: "wrapped.py:maybe"}}
  - {name: choice, native: {python: "wrapped.py:choice"}}
  - {name: rows, native: {python: "wrapped.py:rows"}}
  - {name: no_rows, native: {python: "wrapped.py:no_rows"}}
  - {name: pair, native: {python: "wrapped.py:pair"}}
  - {name: by_number, native: {python: "wrapped.py:by_number"}}
steps:
  - connect
  - call: {tool: text}
  - expect: {result: {structuredContent: {result: ""}, content: [{text: ""}]}}
  - call: {tool: count}
  - expect: {result: {structuredContent: {result: 0}, content: [{text: {$$contains: "0"}}]}}
  - call: {tool: flag}
  - expect: {result: {structuredContent: {result: false}, content: [{text: {$$contains: "false"}}]}}
  - call: {tool: nothing}
  - expect: {result: {structuredContent: {result: null}}}
  - call: {tool: maybe}
  - expect: {result: {structuredContent: {result: null}}}
  - call: {tool: choice}
  - expect: {result: {structuredContent: {result: no}}}
  - call: {tool: rows}
  - expect: {result: {structuredContent: {result: [{id: 2}, {id: 1}]}}}
  - call: {tool: no_rows}
  - expect: {result: {structuredContent: {result: []}}}
  - call: {tool: pair}
  - expect: {result: {structuredContent: {result: [1, a]}}}
  - call: {tool: by_number}
  - expect: {result: {structuredContent: {result: {"1": a}}}}
  - list
  - expect:
      tools:
        text: {outputSchema: {$$rejects: [{}, {result: 0}]}}
        count: {outputSchema: {$$accepts: [{result: 9}], $$rejects: [{result: 10}]}}
        maybe: {outputSchema: {$$accepts: [{result: {id: 1}}], $$rejects: [{result: {}}]}}
        choice: {outputSchema: {$$rejects: [{result: perhaps}]}}
        rows: {outputSchema: {$$rejects: [{result: [{id: a}]}]}}
        pair: {outputSchema: {$$rejects: [{result: [a, 1]}, {result: [1]}]}}
