title: A client puts initialize in no batch
covers: [rpc.batch-not-initialize]
client: sdk
server: raw
revisions: [2025-03-26]
transports: [http]
tools: []
steps:
  - connect
  - expect: {history: {http: {$$contains: {request: {body: {method: initialize}}}}}}
