title: A server sends a risk score only if it is a whole number from 0 to 100, and nothing else
covers: [output.server-conforms]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {from: "_tools.yaml:risk_score", name: lowest, handler: {returns: {score: 0}}}
  - {from: "_tools.yaml:risk_score", name: highest, handler: {returns: {score: 100}}}
  - {from: "_tools.yaml:risk_score", name: below, handler: {returns: {score: -1}}}
  - {from: "_tools.yaml:risk_score", name: above, handler: {returns: {score: 101}}}
  - {from: "_tools.yaml:risk_score", name: word, handler: {returns: {score: ninety-nine}}}
  - {from: "_tools.yaml:risk_score", name: missing, handler: {returns: {}}}
  - {from: "_tools.yaml:risk_score", name: extra, handler: {returns: {score: 9, note: low}}}
steps:
  - connect
  - call: {tool: lowest, arguments: {}}
  - expect: {result: {structuredContent: {score: 0}}}
  - call: {tool: highest, arguments: {}}
  - expect: {result: {structuredContent: {score: 100}}}
  - call: {tool: below, arguments: {}}
  - expect: &withheld {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: above, arguments: {}}
  - expect: *withheld
  - call: {tool: word, arguments: {}}
  - expect: *withheld
  - call: {tool: missing, arguments: {}}
  - expect: *withheld
  - call: {tool: extra, arguments: {}}
  - expect:
      any-of:
        - *withheld
        - result: {structuredContent: {$$exact: {score: 9}}}
