title: The image and audio helpers give standard base64 and a MIME type
covers: {$$row: covers}
server: high-level
revisions: {$$row: revisions}
tools:
  - {name: media, native: {python: {$$row: function}}}
each:
  image:
    function: content.py:image
    covers: [result.image-block]
    revisions: ">=2024-11-05"
    block: {type: image, data: "+/++AA==", mimeType: {$$regex: ^image/}}
  audio:
    function: audio.py:audio
    covers: [result.audio-block]
    revisions: ">=2025-03-26"
    block: {type: audio, data: "+/++AA==", mimeType: {$$regex: ^audio/}}
steps:
  - connect
  - call: {tool: media}
  - expect:
      result: {content: [{$$row: block}]}
