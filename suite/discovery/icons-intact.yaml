title: A tool's icons reach the caller as the server listed them
level: advice
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - name: drawn
    icons: &icons
      - {src: "https://example.com/icon.png", mimeType: image/png, sizes: [48x48, any], theme: dark}
      - {src: "data:image/png;base64,AAAA"}
steps:
  - connect
  - list
  - expect: {tools: {drawn: {icons: {$$exact: *icons}}}}
