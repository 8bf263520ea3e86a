title: With the option `headers`, the client sends the headers of `connect`
level: should
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools: []
steps:
  - connect: {headers: &headers {x-example: value}}
  - list
  - expect: {http: {request: {headers: *headers}}}
