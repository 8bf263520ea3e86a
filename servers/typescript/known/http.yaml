# Deviations in header/ and http/.
format: 2
deviations:
  - reason: The client keeps a tool that has x-mcp-header on a property of type number.
    releases: ">=2.0,<2.4"
    cases:
      - scenario: header/client-drops-invalid-tool
        rows: wrong-type
        fails:
          step: list
          outcome: result
          got:
            result/tools: 'a list of 3: [{"name": "before", "inputSchema": {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}}}}, {"name": "a", "inputSchema": {"type": "object", "properties": {"p": {"type": "number", "x-mcp-header": "Region"}}}}, {"name": "after", "inputSchema": {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-h...'
      - scenario: header/client-drops-on-every-page
        fails:
          - step: list
            outcome: result
            got:
              result/tools: 'a list of 3: [{"name": "first", "inputSchema": {"type": "object", "properties": {"region": {"type": "number", "x-mcp-header": "Region"}}}}, {"name": "route", "inputSchema": {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}}}}, {"name": "last", "inputSchema": {"type": "object", "properties": {"region": {"type": "number", "x-mcp-header": "Region"}}}}]'
          - step: 'list #2'
            outcome: result
            got:
              result/tools: 'a list of 3: [{"name": "first", "inputSchema": {"type": "object", "properties": {"region": {"type": "number", "x-mcp-header": "Region"}}}}, {"name": "route", "inputSchema": {"type": "object", "properties": {"region": {"type": "number", "x-mcp-header": "Region"}}}}, {"name": "last", "inputSchema": {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}}}}]'

  - reason: The server drops a leading U+FEFF when it unwraps a header, and then refuses a correct call as a mismatch.
    releases: ">=2.0"
    cases:
      - scenario: header/server-accepts-params
        rows: byte-order-mark
        fails:
          step: call texts
          outcome: protocol -32020
          got:
            handler/arguments: absent
            handler/calls: '0'
            result: "Bad Request: the request headers and body disagree: the Mcp-Param-A header decodes to \"west\" but the body carries a=\"\uFEFFwest\""

  - reason: The low-level server does not compare Mcp-Param headers with the arguments. Only McpServer does.
    releases: ">=2.0"
    cases:
      - scenario: header/server-checks-at-low-level
        fails:
          - step: 'call route #2'
            outcome: result
            got:
              error: ''
              handler/calls: '2'
              http/status: '200'
          - step: 'call route #3'
            outcome: result
            got:
              error: ''
              handler/calls: '3'
              http/status: '200'

  - reason: The server reads non-ASCII bytes in an Mcp-Param header as Latin-1, and runs the call if they then equal the argument.
    releases: ">=2.0"
    cases:
      - scenario: header/server-refuses-raw-non-ascii
        fails:
          step: 'call route #3'
          outcome: result
          got:
            error: ''
            handler/calls: '2'
            http/status: '200'

  - reason: The server ignores an Mcp-Param header whose argument is absent or null, and goes on with the call.
    releases: ">=2.0"
    cases:
      - scenario: header/server-refuses-stray-param
        fails:
          - step: 'call route #2'
            outcome: result
            got:
              error: ''
              handler/calls: '2'
              http/status: '200'
          - step: 'call route #3'
            outcome: tool
            got:
              error: 'Input validation error: Invalid arguments for tool route: region: Invalid input: expected string, received null'
              handler/calls: '2'
              http/status: '200'

  - reason: The server registers and lists a tool with an invalid x-mcp-header annotation, which clients over HTTP have to drop.
    releases: ">=2.0"
    cases:
      - scenario: header/server-withholds-invalid
        fails:
          step: list
          outcome: result
          got:
            result/tools:
              any-of:
                - '[{"description": "", "inputSchema": {"type": "object", "properties": {"region": {"title": "Region", "type": "string", "x-mcp-header": "Region"}, "shard": {"title": "Shard", "type": "integer", "x-mcp-header": "Shard"}, "dry": {"title": "Dry", "type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"title": "Query", "type": "string"}}, "title": "routeArguments"}, "name": "route"}, {"description": "", "inputSchema": {"type": "object", "properties": {"a": {"items": {"type": "string", "x-mcp-header": "Region"}, "title": "A", "type": "array"}}, "title": "invalidArguments"}, "name": "invalid"}]'
                - '[{"description": "", "inputSchema": {"type": "object", "properties": {"region": {"title": "Region", "type": "string", "x-mcp-header": "Region"}, "shard": {"title": "Shard", "type": "integer", "x-mcp-header": "Shard"}, "dry": {"title": "Dry", "type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"title": "Query", "type": "string"}}, "title": "routeArguments"}, "name": "route"}, {"description": "", "inputSchema": {"type": "object", "properties": {"a": {"title": "A", "type": "number", "x-mcp-header": "Ratio"}}, "title": "invalidArguments"}, "name": "invalid"}]'
                - '[{"description": "", "inputSchema": {"type": "object", "properties": {"region": {"title": "Region", "type": "string", "x-mcp-header": "Region"}, "shard": {"title": "Shard", "type": "integer", "x-mcp-header": "Shard"}, "dry": {"title": "Dry", "type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"title": "Query", "type": "string"}}, "title": "routeArguments"}, "name": "route"}, {"description": "", "inputSchema": {"type": "object", "properties": {"a": {"title": "A", "type": "string", "x-mcp-header": "My Region"}}, "title": "invalidArguments"}, "name": "invalid"}]'
                - '[{"description": "", "inputSchema": {"type": "object", "properties": {"region": {"title": "Region", "type": "string", "x-mcp-header": "Region"}, "shard": {"title": "Shard", "type": "integer", "x-mcp-header": "Shard"}, "dry": {"title": "Dry", "type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"title": "Query", "type": "string"}}, "title": "routeArguments"}, "name": "route"}, {"description": "", "inputSchema": {"type": "object", "properties": {"a": {"title": "A", "type": "string", "x-mcp-header": "Region"}, "b": {"title": "B", "type": "string", "x-mcp-header": "REGION"}}, "title": "inva...'
                - '[{"name": "route", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "minimum": -9007199254740991, "maximum": 9007199254740991, "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}}}}, {"name": "invalid", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"a": {"type": "array", "items": {"type": "string", "x-mcp-header": "Region"}}}}}]'
                - '[{"name": "route", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "minimum": -9007199254740991, "maximum": 9007199254740991, "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}}}}, {"name": "invalid", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"a": {"type": "number", "x-mcp-header": "Ratio"}}}}]'
                - '[{"name": "route", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "minimum": -9007199254740991, "maximum": 9007199254740991, "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}}}}, {"name": "invalid", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"a": {"type": "string", "x-mcp-header": "My Region"}}}}]'
                - '[{"name": "route", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "minimum": -9007199254740991, "maximum": 9007199254740991, "x-mcp-header": "Shard"}, "dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}}}}, {"name": "invalid", "inputSchema": {"type": "object", "$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"a": {"type": "string", "x-mcp-header": "Region"}, "b": {"type": "string", "x-mcp-hea...'

  - reason: If a stream breaks after an event with an id, the client tries to resume it with a GET, which 2026-07-28 has removed.
    releases: ">=2.0"
    cases:
      - scenario: http/client-reissues-call
        rows: after-an-event-id
        fails:
          step: 'call quick #2'
          outcome: result
          got:
            history/http:
              any-of:
                - '[{"verb": "POST", "request": {"headers": {"accept-encoding": "gzip, deflate", "user-agent": "pyth...'
                - '[{"verb": "POST", "request": {"headers": {"mcp-protocol-version": "...", "mcp-method": "se...'

  - reason: When a call's stream breaks, the client does not send it again, and the call waits until its timeout.
    releases: ">=2.0"
    cases:
      - scenario: http/client-reissues-unasked
        fails:
          step: call quick
          outcome: client
          got:
            result: Request timed out
            wire/client: '1'

  - reason: When a stream ends with no response and no event id to resume from, the call goes on waiting until its timeout, if it has one.
    releases: ">=1.13"
    cases:
      - scenario: http/client-reports-failure
        rows: stream-ends
        fails: {step: call unlucky, outcome: timeout, got: {in-time: ''}}

  - reason: After a 404 for its session, the client fails the call and does not initialize again. The application has to make a new connection.
    releases: ">=1.13"
    cases:
      - scenario: http/client-starts-new-session
        fails: {step: 'call quick #2', outcome: result, got: {history/http: '1'}}

  - reason: With default options the server checks neither Origin nor Host, which leaves it open to DNS rebinding.
    releases: ">=1.13.3,<1.24.3"
    cases:
      - scenario: http/server-checks-origin
        fails:
          - step: 'call quick #2'
            outcome: result
            got:
              handler/calls: '2'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'call quick #3'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: send
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'send #2'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'

  - reason: With default options the server checks neither Origin nor Host, which leaves it open to DNS rebinding. Another site's DELETE thus ends the session. The next call gets no answer, because connecting a server overwrites the transport's onclose, and the application never learns of the end.
    releases: ">=1.13,<1.13.3"
    cases:
      - scenario: http/server-checks-origin
        fails:
          - step: 'call quick #2'
            outcome: result
            got:
              handler/calls: '2'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'call quick #3'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: send
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'send #2'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - {step: 'call quick #4', outcome: timeout, got: {in-time: ''}}

  - reason: With default options createMcpExpressApp checks the Host header only, so a request with another site's Origin is served.
    releases: ">=1.24,<2"
    cases:
      - scenario: http/server-checks-origin
        rows: origin-alone
        fails:
          - step: 'call quick #2'
            outcome: result
            got:
              handler/calls: '2'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'call quick #3'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: send
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'send #2'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
      - scenario: http/server-forbids-origin
        fails:
          - {step: 'call quick #2', outcome: result, got: {handler/calls: '2', http/status: '200'}}
          - {step: 'call quick #3', outcome: result, got: {handler/calls: '3', http/status: '200'}}
          - {step: 'call quick #4', outcome: result, got: {handler/calls: '4', http/status: '200'}}
          - {step: 'call quick #5', outcome: result, got: {handler/calls: '5', http/status: '200'}}

  - reason: Connecting a server overwrites the transport's onclose, so an application wired as documented never learns that a session has ended. A request with its id then gets no answer.
    releases: ">=1.13,<1.13.3"
    cases:
      - scenario: http/session-ends
        fails: {step: 'call quick #2', outcome: timeout, got: {in-time: ''}}

  - reason: With default options, which have no event store, a stream has no event ids and no priming event.
    releases: ">=1.24"
    cases:
      - scenario: http/stream-is-primed
        fails:
          step: call reporting
          outcome: result
          got:
            http/events:
              any-of:
                - ['does not fit the schema: /0/data: {"jsonrpc": "2.0", "id": 1002, "result": {"content": [{"type": ...', 'does not fit the schema: /0: the required property "id" is missing']
                - ['does not fit the schema: /0/data: {"jsonrpc": "2.0", "method": "notifications/progress", "params"...', 'does not fit the schema: /0: the required property "id" is missing']
                - ['does not fit the schema: /0/data: {"method": "notifications/progress", "params": {"progressToken"...', 'does not fit the schema: /0: the required property "id" is missing']

  - reason: The server answers a request that lacks MCP-Protocol-Version as a 2026-07-28 one, going by its _meta alone.
    releases: ">=2.0,<2.1"
    cases:
      - scenario: http/version-header-is-needed
        fails:
          step: 'call quick #2'
          outcome: result
          got:
            any-of/1/error: ''
            any-of/1/handler/calls: '2'
            any-of/1/http/status: '200'
            any-of/2/error: ''
            any-of/2/http/status: '200'
            any-of/3/result/resultType: '"complete"'
