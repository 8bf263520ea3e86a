title: A call whose stream broke is not resumed, and its caller can make it again
level: advice
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
each:
  after-a-comment: {text: ": working\n\n"}
  # This revision has no event ids, so a server that sends one invites the mistake.
  after-an-event-id: {text: "id: first\nretry: 10\ndata:\n\n"}
replies:
  - to: tools/call
    when: {arguments: {attempt: 1}}
    times: 1
    http: {stream: true}
    text: {$$row: text}
steps:
  - connect
  - list
  # The client may send it again by itself, or fail and leave that to its caller.
  - call: {tool: quick, arguments: {attempt: 1}, timeout: 2}
  - expect:
      any-of: [{result: {content: [{text: done}]}}, {error: {kind: [transport, client]}}]
  - call: {tool: quick, arguments: {attempt: 2}}
  - expect:
      result: {content: [{text: done}]}
      history:
        client: {$$filter: {keep: {method: tools/call}, match: {$$unique: /id}}}
        http: {$$not: {$$contains: {verb: GET}}}
