# One tool for each kind of content block, with only the fields that it must have.
text:
  handler: {result: {content: [{type: text, text: sunny}]}}
empty_text:
  handler: {result: {content: [{type: text, text: ""}]}}
image:
  handler: {result: {content: [{type: image, data: "iVBORw0KGgr7/w==", mimeType: image/png}]}}
audio:
  handler: {result: {content: [{type: audio, data: "UklGRvv/vg==", mimeType: audio/wav}]}}
resource:
  handler: {result: {content: [{type: resource, resource: {uri: "file:///a.txt", text: sunny}}]}}
link:
  handler: {result: {content: [{type: resource_link, uri: "file:///a.txt", name: a.txt}]}}
