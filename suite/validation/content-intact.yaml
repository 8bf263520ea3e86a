title: Each kind of content reaches the caller in order, with every optional field
level: advice
client: sdk
server: raw
revisions: {$$row: revisions}
tools:
  - {name: show, handler: {result: {content: {$$row: content}}}}
each:
  text-and-images:
    revisions: ">=2024-11-05"
    content:
      - {type: text, text: ""}
      - {type: text, text: " Größe\r\n📦 ", annotations: {audience: [user, assistant], priority: 0}}
      - {type: image, data: "+/8=", mimeType: image/png, annotations: {audience: [], priority: 1}}
      - {type: text, text: ""}
      - {type: resource, resource: {uri: "file:///notes/a%20b.txt", mimeType: text/plain, text: ""}}
      - {type: resource, resource: {uri: "example://store/7", blob: AAEC}}
  audio:
    revisions: ">=2025-03-26"
    content: [{type: audio, data: AAEC, mimeType: audio/wav, annotations: {priority: 0.5}}]
  links-and-meta:
    revisions: ">=2025-06-18"
    content:
      - {type: resource_link, uri: "file:///a.txt", name: a.txt}
      - type: resource_link
        uri: https://example.com/b?q=1#top
        name: b
        title: B
        description: ""
        mimeType: text/html
        size: 0
        annotations: {lastModified: "2025-01-12T15:00:58Z"}
      - {type: text, text: a, _meta: &meta {example.com/trace: {id: 0, parent: null}}}
      - {type: resource, resource: {uri: "file:///c.txt", text: c, _meta: *meta}, _meta: *meta}
  # A URL parser would respell these.
  uris:
    revisions: ">=2025-06-18"
    content:
      - {type: resource_link, uri: "https://Example.com:443", name: root}
      - {type: resource, resource: {uri: "https://example.com/a/../b", text: b}}
steps:
  - connect
  - call: {tool: show}
  - expect: {result: {content: {$$exact: {$$row: content}}}}
