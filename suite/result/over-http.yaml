title: A result is the same over HTTP, whatever in it looks like event-stream framing
level: advice
revisions: ">=2025-06-18"
transports: [http]
server: low-level
tools:
  - name: show
    handler:
      result:
        content: &content
          - {type: text, text: "one\n\ndata: two\r\nevent: three\r\u2028\x85 é 🦀"}
          - {type: text, text: "", annotations: {priority: 0}}
          - {type: image, data: "iVBORw0KGgr7/w==", mimeType: image/png}
        structuredContent: &data {none: null, zero: 0, off: false, list: [], 名前: é}
steps:
  - connect
  - call: {tool: show}
  - expect:
      result: {content: {$$exact: *content}, structuredContent: {$$exact: *data}}
