title: An error result reaches the caller without being held to the schema of a success
level: advice
covers: [output.error-results-unspecified]
link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1943
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
    handler:
      - {when: {give: text}, fails: offline}
      - when: {give: details}
        result: &detailed
          isError: true
          content: [{type: text, text: offline}]
          structuredContent: {reason: offline}
      - {echoes: true}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {reason: offline}}
  - expect: {error: {kind: client}, handler: {calls: 1}}
  - call: {tool: gauge, arguments: {give: text}}
  - expect: {error: {kind: tool, message: offline}}
  - call: {tool: gauge, arguments: {give: details}}
  - expect: {error: {kind: tool, result: *detailed}}
