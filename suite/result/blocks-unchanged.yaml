title: Content blocks arrive as returned, in order, with no field lost or added
level: advice
covers: {$$row: covers}
revisions: {$$row: revisions}
tools:
  - {name: show, handler: {result: {content: {$$row: content}}}}
  - {name: nothing, handler: {result: {content: []}}}
each:
  order-and-repeats:
    covers: [result.embedded-resource, result.block-annotations]
    revisions: ">=2024-11-05"
    content:
      - {type: text, text: z}
      - {type: text, text: z}
      - {type: image, data: "iVBORw0KGgr7/w==", mimeType: image/png}
      - {type: text, text: "", annotations: {priority: 0}}
      - {type: resource, resource: {uri: "file:///a.txt", text: a}}
      - {type: image, data: "", mimeType: image/svg+xml}
      - {type: text, text: a}
  resources:
    covers: [result.embedded-resource]
    revisions: ">=2024-11-05"
    content:
      - type: resource
        resource: {uri: "file:///a%20b.md", mimeType: "text/markdown; charset=UTF-8", text: "# é\n"}
      - {type: resource, resource: {uri: "file:///empty.txt", text: ""}}
      - {type: resource, resource: {uri: "db://logs/7?at=1#top", blob: "+/+/AA=="}}
      - {type: resource, resource: {uri: "urn:example:empty", mimeType: font/woff2, blob: ""}}
  audio-and-links:
    covers: [result.resource-link]
    revisions: ">=2025-06-18"
    content:
      - {type: resource_link, uri: "file:///a.txt", name: a.txt}
      - {type: audio, data: "T2dnU/v/vg==", mimeType: "audio/ogg; codecs=opus"}
      - type: resource_link
        uri: "https://example.test/q3.csv?v=2"
        name: q3.csv
        title: Third quarter
        description: Sales by région
        mimeType: text/csv
        annotations: {audience: [user], priority: 0.5}
        _meta: {example.test/rows: 40}
  annotations-and-meta:
    covers: [result.block-annotations]
    revisions: ">=2025-06-18"
    content:
      - {type: text, text: a, annotations: {audience: [assistant, user], priority: 1}}
      - {type: text, text: b, annotations: {audience: []}, _meta: {example.test/seen: false}}
      - type: image
        data: "R0lGODlh"
        mimeType: image/gif
        annotations: {priority: 0.25}
        _meta: {example.test/size: [1, 1]}
      - type: audio
        data: "UklGRg=="
        mimeType: audio/wav
        annotations: {audience: [user], priority: 0}
        _meta: {example.test/seconds: 0}
      - type: resource
        resource: {uri: "file:///a.txt", text: a, _meta: {example.test/place: inner}}
        annotations: {audience: [assistant]}
        _meta: {example.test/place: outer}
  newer-fields:
    covers: [result.resource-link, result.block-annotations]
    revisions: ">=2025-11-25"
    content:
      - {type: text, text: a, annotations: {lastModified: "2025-01-12T15:00:58Z"}}
      - type: resource_link
        uri: "file:///empty.txt"
        name: empty.txt
        annotations: {lastModified: "2025-01-12T15:00:58.250+02:00"}
        icons: [{src: "data:image/png;base64,iVBORw0KGgo=", mimeType: image/png, sizes: [48x48]}]
        size: 0
  # A URL parser would add a slash to the first, and drop the port and the dots from the second.
  uri-spelling:
    covers: [result.embedded-resource, result.resource-link]
    revisions: ">=2025-06-18"
    content:
      - {type: resource_link, uri: "https://example.test", name: home}
      - {type: resource, resource: {uri: "https://Example.test:443/a/../b", text: b}}
steps:
  - connect
  - call: {tool: show}
  - expect:
      result: {content: {$$exact: {$$row: content}}, structuredContent: {$$absent: true}}
  # Nothing of one result stays behind for the next.
  - call: {tool: nothing}
  - expect:
      result: {content: []}
