title: With an output schema, a client judges the structured content itself, on every call
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - name: report
    outputSchema: {type: object, properties: {n: {type: integer}}}
    handler:
      - when: {give: empty}
        result: {content: [], structuredContent: {}}
      - when: {give: text-only}
        result: {content: &good [{type: text, text: '{"n": 7}'}]}
      - when: {give: nothing}
        result: {content: []}
      - when: {give: good-text}
        result: {content: *good, structuredContent: {n: high}}
      - when: {give: not-an-error}
        result: {content: [], structuredContent: {n: high}, isError: false}
steps:
  - connect
  - list
  - call: {tool: report, arguments: {give: empty}}
  - expect: {result: {structuredContent: {$$exact: {}}}}
  - call: {tool: report, arguments: {give: text-only}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: report, arguments: {give: nothing}}
  - expect: {error: {kind: client}, handler: {calls: 3}}
  - call: {tool: report, arguments: {give: good-text}}
  - expect: {error: {kind: client}, handler: {calls: 4}}
  - call: {tool: report, arguments: {give: not-an-error}}
  - expect: {error: {kind: client}, handler: {calls: 5}}
  - call: {tool: report, arguments: {give: empty}}
  - expect: {result: {structuredContent: {$$exact: {}}}, handler: {calls: 6}}
