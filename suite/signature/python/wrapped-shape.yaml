title: A return type that is no object gives a result that fits whatever schema is listed
covers:
  - output.schema-root-object
  - output.structured-object
  - output.server-conforms
  - output.server-provides
  - result.content-required
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: text, native: {python: "wrapped.py:text"}}
  - {name: nothing, native: {python: "wrapped.py:nothing"}}
  - {name: maybe, native: {python: "wrapped.py:maybe"}}
  - {name: no_rows, native: {python: "wrapped.py:no_rows"}}
  - {name: too_many, native: {python: "wrapped.py:too_many"}}
  - {name: forgotten, native: {python: "wrapped.py:forgotten"}}
steps:
  - connect
  - list
  # The checks that need no asking judge the roots and the fit.
  - call: {tool: text}
  - expect: &has-content
      result: {content: {$$type: array}}
  - call: {tool: nothing}
  - expect: *has-content
  - call: {tool: maybe}
  - expect: *has-content
  - call: {tool: no_rows}
  - expect: *has-content
  - call: {tool: too_many}
  - expect: &refused-or-fitting
      any-of:
        - error: {kind: [tool, protocol]}
        - result: {}
  - call: {tool: forgotten}
  - expect: *refused-or-fitting
