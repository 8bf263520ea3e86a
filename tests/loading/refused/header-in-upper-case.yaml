title: Header in upper case
transports: [http]
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {http: {headers: {Mcp-Session-Id: {$$absent: true}}}}  # refused: write "mcp-session-id"
  - expect: {wire: {http: {$$each: {request: {headers: {Accept: x}}}}}}  # refused: write "accept"
