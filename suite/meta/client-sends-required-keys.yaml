title: Every request names its revision and the client's capabilities, whatever else is in _meta
covers: [meta.required-on-request, version.extension-ids]
client: sdk
server: raw
revisions: ">=2026-07-28"
page-size: 1
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: other, handler: {returns: other}}
steps:
  - connect: {answers: {action: decline}}
  - list
  - listen
  - call: {tool: greet}
  - call: {tool: greet, progress: true, meta: {com.example/tenant: blue}}
  - expect:
      history:
        client:
          $$filter:
            keep: {id: {$$type: [string, integer]}}
            match:
              $$each:
                params:
                  _meta:
                    io.modelcontextprotocol/protocolVersion: "2026-07-28"
                    io.modelcontextprotocol/clientCapabilities:
                      elicitation: {$$type: object}
                      $$schema:
                        properties:
                          extensions:
                            propertyNames:
                              pattern: '^[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?)*/([A-Za-z0-9]([\w.-]*[A-Za-z0-9])?)?$'
