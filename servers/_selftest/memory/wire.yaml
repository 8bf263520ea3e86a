title: In memory, the client reaches this process's server, and `wire` reports each message
client: sdk
transports: [memory]
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: fails, handler: {fails: no such record}}
steps:
  - connect
  - list
  - call: {tool: greet, arguments: {}}
  - expect:
      result: &result {content: [{text: hello}]}
      wire:
        client: {$$contains: {method: tools/call, params: {name: greet}}}
        server: {$$contains: {result: *result}}
  - call: {tool: fails, arguments: {}}
  - expect: {error: {kind: [tool, protocol], message: {$$contains: no such record}}}
