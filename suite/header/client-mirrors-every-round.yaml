title: The client sends the headers again when it repeats a call with the input that was asked for
covers: [header.method, header.name, header.client-mirrors]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
replies:
  - to: tools/call
    times: 1
    result:
      resultType: input_required
      inputRequests:
        sure:
          method: elicitation/create
          params: {message: Go on?, requestedSchema: {type: object, properties: {}}}
steps:
  - connect: {answers: {action: accept, content: {}}}
  - list
  - call: {tool: route, arguments: {region: west}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match:
              $$length: 2
              $$each:
                request: {headers: {mcp-method: tools/call, mcp-name: route, mcp-param-region: west}}
