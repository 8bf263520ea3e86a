title: A return type made of content blocks gives blocks, and no copy of them as data
level: advice
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: typed, native: {python: {$$row: function}}}
each:
  audio: {function: "audio.py:audio", block: {type: audio, mimeType: audio/ogg}}
  blocks: {function: "content.py:blocks", block: {type: text, text: a}}
  images: {function: "content.py:images", block: {type: image, data: "+/++AA=="}}
steps:
  - connect
  - call: {tool: typed}
  - expect:
      result: {content: [{$$row: block}], structuredContent: {$$absent: true}}
