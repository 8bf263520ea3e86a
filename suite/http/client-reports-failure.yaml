title: An HTTP response without an answer fails that call at once, and no other
level: advice
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [http]
timeout: 4
tools:
  - from: "_tools.yaml:quick"
  - {name: unlucky}
each:
  status-503:
    reply: {to: tools/call, when: {name: unlucky}, http: {status: 503}}
  stream-ends:
    reply: {to: tools/call, when: {name: unlucky}, hang-up: true}
  web-page:
    reply:
      to: tools/call
      when: {name: unlucky}
      http: {headers: {content-type: text/html}}
      text: <p>Please sign in</p>
replies:
  - $$row: reply
steps:
  - connect
  - list
  - call: {tool: unlucky}
  - expect: {error: {kind: [transport, client]}}
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
