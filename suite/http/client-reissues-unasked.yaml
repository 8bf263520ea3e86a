title: A client sends a call whose stream broke again by itself, under a new id
# An SDK that reports the break leaves the rule to the application, which can call again.
level: advice
covers: [http.reissue-after-break]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
replies:
  - {to: tools/call, times: 1, http: {stream: true}, text: ": working\n\n"}
steps:
  - connect
  - list
  - call: {tool: quick, timeout: 2}
  - expect:
      result: {content: [{text: done}]}
      wire: {client: {$$filter: {keep: {method: tools/call}, match: {$$length: 2, $$unique: /id}}}}
