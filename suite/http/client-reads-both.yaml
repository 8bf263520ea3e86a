title: The client reads an answer as JSON or as an event stream
covers: [http.client-reads-both]
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [http]
timeout: 4
tools:
  - {name: json, handler: {returns: né 🦀}}
  - {name: json_with_charset, handler: {returns: né 🦀}}
  - {name: stream, handler: {returns: né 🦀}}
  - {name: stream_with_charset, handler: {progress: [{progress: 1}], returns: né 🦀}}
  - {name: error_in_json, handler: &refuses {raises: {code: -32602, message: no such record}}}
  - {name: error_in_stream, handler: *refuses}
replies:
  - to: tools/call
    when: {name: json_with_charset}
    http: {headers: {content-type: application/json; charset=utf-8}}
  - to: tools/call
    when: {name: stream_with_charset}
    http: {stream: true, headers: {content-type: text/event-stream; charset=utf-8}}
  - {to: tools/call, when: {name: {$$any-of: [stream, error_in_stream]}}, http: {stream: true}}
  - {to: initialize, http: {stream: true}}
  - {to: server/discover, http: {stream: true}}
  - {to: tools/list, http: {stream: true}}
steps:
  - connect
  - list
  - call: {tool: json}
  - expect: &read {result: {content: [{text: né 🦀}]}}
  - call: {tool: json_with_charset}
  - expect: *read
  - call: {tool: stream}
  - expect: *read
  - call: {tool: stream_with_charset, progress: true}
  - expect: *read
  - call: {tool: error_in_json}
  - expect: &refused {error: {kind: protocol, code: -32602}}
  - call: {tool: error_in_stream}
  - expect: *refused
