title: A native function is registered as it stands, from a module that no other case has used
server: high-level
revisions: [2025-06-18]
transports: [stdio]
tools:
  - {name: weigh, native: {python: "functions.py:weigh"}}
  - {name: count, native: {python: "functions.py:count"}}
each:
  light: {grams: 1}
  heavy: {grams: 900}
steps:
  - connect
  - list
  - expect:
      tools:
        weigh: {description: Weighs a parcel., outputSchema: {required: [grams]}}
  - call: {tool: weigh, arguments: {parcel: {grams: {$$row: grams}}}}
  - expect:
      handler: {calls: 1, arguments: {$$exact: {parcel: {grams: {$$row: grams}}, unit: g}}}
  - call: {tool: count}
  - expect:
      result: {structuredContent: {result: 1}}
      handler: {calls: 1}
  - disconnect
