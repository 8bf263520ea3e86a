title: The SDK's client sends the headers that it was connected with
level: advice
client: sdk
server: raw
revisions: [2026-07-28]
transports: [http]
tools: []
steps:
  - connect: {headers: {authorization: Bearer first}}
  - list
  - expect: {http: {request: {headers: {authorization: Bearer first}}}}
