title: An audio block has base64 data and a MIME type
covers: [result.audio-block]
revisions: ">=2025-03-26"
tools:
  - from: _tools.yaml:audio
steps:
  - connect
  - call: {tool: audio}
  - expect:
      result:
        content:
          - type: audio
            data: {$$regex: "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"}
            mimeType: {$$type: string}
