title: A client's call names the tool, and has an object as its arguments or none
covers: [call.request-shape, call.arguments-optional]
client: sdk
server: raw
tools: [{name: take, handler: {returns: taken}}]
steps:
  - connect
  - call: {tool: take}
  - expect: &empty
      wire:
        client:
          $$contains:
            method: tools/call
            params:
              $$any-of:
                - {name: take, arguments: {$$absent: true}}
                - {name: take, arguments: {$$exact: {}}}
  - call: {tool: take, arguments: {}}
  - expect: *empty
  - call: {tool: take, arguments: {n: 7}}
  - expect: {handler: {arguments: {n: 7}}}
