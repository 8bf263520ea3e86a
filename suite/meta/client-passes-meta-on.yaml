title: What a caller puts in _meta is sent with that call, beside the client's own keys, and with no other
level: advice
client: sdk
server: raw
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet, progress: true, meta: {com.example/tenant: blue, com.example/retries: 0}}
  - expect:
      wire:
        client:
          $$contains:
            method: tools/call
            params:
              _meta: {com.example/tenant: blue, com.example/retries: 0, progressToken: {$$type: [string, integer]}}
  - call: {tool: greet}
  - expect: {wire: {client: {$$not: {$$contains: {params: {_meta: {com.example/tenant: blue}}}}}}}
