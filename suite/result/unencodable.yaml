title: A call is answered, and the server lives on, though its result cannot be encoded
level: advice
server: high-level
revisions: ">=2025-06-18"
transports: [stdio]
timeout: 4
tools:
  - {name: fine, native: {python: "unencodable.py:fine", typescript: "unencodable.mjs:fine", go: Fine}}
  - {name: odd, native: {python: {$$row: python}, typescript: {$$row: typescript}, go: {$$row: go}}}
each:
  lone-surrogate: {python: "unencodable.py:surrogate", typescript: "unencodable.mjs:surrogate", go: HalfCharacter}
  not-json: {python: "unencodable.py:foreign", typescript: "unencodable.mjs:foreign", go: Foreign}
steps:
  - connect
  - call: {tool: fine}
  - expect: &fine
      result: {content: [{text: fine}]}
  - call: {tool: odd}
  - expect:
      handler: {calls: 1}
      any-of:
        - error: {kind: [tool, protocol]}
        - result: {}
  - call: {tool: fine}
  - expect: *fine
