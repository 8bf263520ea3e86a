title: "`request` passes on arguments and results in wire spelling, with nothing added or dropped"
client: sdk
server: raw
revisions: ">=2025-06-18"
tools:
  - name: take
    handler:
      result:
        content: &content [{type: text, text: " Né\n☃ "}, {type: text, text: second}]
        structuredContent: &value {someName: {none: null, zero: 0, "no": false, items: [1.5, ""]}}
steps:
  - connect
  - call: {tool: take, arguments: *value}
  - expect:
      handler: {calls: 1, arguments: {$$exact: *value}}
      result: {content: {$$exact: *content}, structuredContent: {$$exact: *value}}
