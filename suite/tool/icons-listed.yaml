title: Icons are listed in order, each with the fields that it was given
level: advice
revisions: ">=2025-11-25"
tools:
  - name: drawn
    icons: &icons
      - {src: "data:image/png;base64,AAAA", mimeType: image/png, sizes: [48x48, 96x96]}
      - {src: "data:image/svg+xml;base64,BBBB", theme: dark}
      - {src: "data:image/jpeg;base64,CCCC"}
  - {name: bare}
steps:
  - connect
  - list
  - expect:
      tools:
        drawn: {icons: {$$exact: *icons}}
        bare: {icons: {$$absent: true}}
