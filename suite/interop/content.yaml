title: Each kind of content gets from an SDK's handler to an SDK's caller
level: advice
client: sdk
revisions: ">=2025-06-18"
tools:
  - name: show
    handler:
      result:
        content: &content
          - {type: text, text: "Größe\n📦", annotations: {audience: [user], priority: 0}}
          - {type: image, data: "+/8=", mimeType: image/png}
          - {type: audio, data: AAEC, mimeType: audio/wav}
          - {type: resource_link, uri: "file:///a.txt", name: a.txt}
          - {type: resource, resource: {uri: "file:///b.txt", text: ""}}
          - {type: resource, resource: {uri: "file:///c.bin", blob: AAEC}}
steps:
  - connect
  - call: {tool: show}
  - expect: {result: {content: *content}}
