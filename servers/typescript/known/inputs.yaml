# Deviations in articles/, list/, tool/, input/, error/ and schema/.
format: 2
deviations:
  - reason: The high-level server sends the text of an unexpected exception to the caller.
    cases:
      - scenario: articles/owner-crash
        releases: ">=1.13.3"
        fails:
          step: 'call lookup_service_owner #3'
          outcome: tool
          got:
            no-leak:
              - the server sent "/srv/catalog"
              - the server sent "CANARY-2290"
              - the server sent "SELECT team"
      - scenario: error/crash-stays-private
        releases: ">=1.13"
        fails: {step: call report, outcome: tool, got: {no-leak: the server sent "CANARY-7731"}}
      - scenario: error/every-exception-private
        releases: ">=1.13,<1.21"
        fails:
          - {step: call built_in, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call later, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call validation, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call unusual, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call checking, outcome: protocol -32603, got: {no-leak: the server sent "CANARY"}}
      - scenario: error/every-exception-private
        releases: ">=1.21"
        fails:
          - {step: call built_in, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call later, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call validation, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call unusual, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call checking, outcome: tool, got: {no-leak: the server sent "CANARY"}}

  - reason: The server demands structured content of an error result too, so a tool's own failure is replaced by the protocol error -32602.
    releases: ">=1.13,<1.13.3"
    server: high-level
    cases:
      - scenario: articles/owner-lookup
        fails:
          step: 'call lookup_service_owner #2'
          outcome: protocol -32602
          got:
            error: 'MCP error -32602: Tool lookup_service_owner has an output schema but no structured content was provided'

  - reason: The client checks output only for tools that the caller has listed, and the low-level server checks none, so an invalid result is returned.
    releases: ">=1.13"
    rows: unlisted
    cases:
      - scenario: articles/risk-before-and-after-listing
        fails: {step: call broken, outcome: result, got: {error: ''}}

  - reason: The output schema is listed as closed, but a result with an extra property passes the server's check and is sent as it is.
    releases: ">=1.13,<1.22"
    cases:
      - scenario: articles/risk-server-checks
        fails:
          step: call extra
          outcome: result
          got:
            any-of/1/conforms: '/note: no value is allowed here'
            any-of/1/error: ''
            any-of/2/conforms: '/note: no value is allowed here'
            any-of/2/result/structuredContent/note: '"low"'

  - reason: Invalid arguments give the protocol error -32602, which a model may never see, and not an error result.
    link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1044
    releases: ">=1.13,<1.21"
    cases:
      - scenario: error/invalid-arguments-in-result
        fails:
          - step: 'call resize #2'
            outcome: protocol -32602
            got:
              error: 'MCP error -32602: Invalid arguments for tool resize: [\n  {\n    "code": "invalid_type",\n    "expected": "number",\n    "received": "string",\n    "path": [\n      "width"\n    ],\n    "message": "Expected number, received string"\n  }\n]'
          - step: 'call resize #3'
            outcome: protocol -32602
            got:
              error: 'MCP error -32602: Invalid arguments for tool resize: [\n  {\n    "code": "invalid_type",\n    "expected": "number",\n    "received": "undefined",\n    "path": [\n      "height"\n    ],\n    "message": "Required"\n  }\n]'
          - step: 'call resize #4'
            outcome: protocol -32602
            got:
              error: 'MCP error -32602: Invalid arguments for tool resize: [\n  {\n    "code": "invalid_type",\n    "expected": "number",\n    "received": "string",\n    "path": [\n      "width"\n    ],\n    "message": "Expected number, received string"\n  },\n  {\n    "code": "too_big",\n    "maximum": 100,\n    "type": "number",\n    "inclusive": true,\n    "exact": false,\n    "message": "Number must be less than or equal to 100",\n    "path": [\n      "height"\n    ]\n  }\n]'

  - reason: The low-level server sends the text of an unexpected exception to the caller.
    releases: ">=1.13"
    cases:
      - scenario: error/low-level-crash
        fails: {step: call report, outcome: protocol -32603, got: {no-leak: the server sent "CANARY-7731"}}

  - reason: The high-level server turns a protocol error that a handler raises into an error result, which has no code or data.
    releases: ">=1.13"
    server: high-level
    cases:
      - scenario: error/raised-protocol-error
        fails:
          - step: call busy
            outcome: tool
            got:
              error:
                any-of:
                  - 'MCP error 4290: busy'
                  - busy
          - step: call detailed
            outcome: tool
            got:
              error:
                any-of:
                  - 'MCP error -32602: no such region'
                  - no such region
          - step: call falsy
            outcome: tool
            got:
              error:
                any-of:
                  - 'MCP error -32603: none left'
                  - none left

  - reason: The data of a protocol error that a handler raises is left out of the response.
    releases: ">=1.13,<1.23.1"
    server: low-level
    cases:
      - scenario: error/raised-protocol-error
        fails:
          - {step: call detailed, outcome: protocol -32602, got: {error/data: absent}}
          - {step: call falsy, outcome: protocol -32603, got: {error/data: absent}}

  - reason: A call to a tool that does not exist gives an error result, not the protocol error -32602.
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1510
    releases: ">=1.21,<2"
    cases:
      - scenario: error/unknown-tool
        rows: absent
        fails:
          step: call absent
          outcome: tool
          got:
            error: 'MCP error -32602: Tool absent not found'
      - scenario: error/unknown-tool
        rows: inherited-member
        fails:
          step: call toString
          outcome: tool
          got:
            error: 'MCP error -32602: Tool toString disabled'

  - reason: 'A call with no `arguments` is refused by a tool whose parameters are all optional, though `arguments: {}` is accepted.'
    server: high-level
    cases:
      - scenario: input/arguments-left-out
        releases: ">=1.13,<1.21"
        fails:
          step: 'call optional #2'
          outcome: protocol -32602
          got:
            handler/calls: '1'
            succeeds: 'MCP error -32602: Invalid arguments for tool optional: [\n  {\n    "code": "invalid_type",\n    "expected": "object",\n    "received": "undefined",\n    "path": [],\n    "message": "Required"\n  }\n]'
      - scenario: input/arguments-left-out
        releases: ">=1.21,<1.32.3"
        fails:
          step: 'call optional #2'
          outcome: tool
          got:
            handler/calls: '1'
            succeeds:
              any-of:
                - 'MCP error -32602: Input validation error: Invalid arguments for tool optional: Invalid input: expected object, received undefined'
                - 'MCP error -32602: Input validation error: Invalid arguments for tool optional: [\n  {\n    "code": "invalid_type",\n    "expected": "object",\n    "received": "undefined",\n    "path": [],\n    "message": "Required"\n  }\n]'
                - 'MCP error -32602: Input validation error: Invalid arguments for tool optional: [\n  {\n    "expected": "object",\n    "code": "invalid_type",\n    "path": [],\n    "message": "Invalid input: expected object, received undefined"\n  }\n]'

  - reason: A piped parameter is listed as both its input and its output type, which no value can satisfy.
    link: https://github.com/modelcontextprotocol/typescript-sdk/commit/c54309598505007c4467f78fa7dfb3e7c763679c
    releases: ">=1.13,<1.20.2"
    rows: piped
    cases:
      - scenario: input/converted-argument
        fails:
          step: list
          outcome: result
          got:
            tools/width/inputSchema: 'the schema rejects {"word": "four"}'

  - reason: An input given as a zod 3 shape is listed as closed, but an undeclared argument is dropped and the tool runs.
    cases:
      - scenario: input/extra-argument-as-listed
        releases: ">=1.13,<1.23.1"
        fails:
          step: call close
          outcome: result
          got:
            any-of/1/history/server: '[{"result": {"protocolVersion": "...", "capabilities": {"tools": {"listChanged": true}}, "...'
            any-of/2/error: ''
      - scenario: input/undeclared-argument
        releases: ">=1.13,<1.22"
        server: high-level
        fails: {step: call lookup_service_owner, outcome: result, got: {error: '', handler/calls: '1'}}

  - reason: Messages are parsed into doubles, so the low-level handler gets an integer beyond 2^53 rounded.
    releases: ">=1.13"
    server: low-level
    cases:
      - scenario: input/large-integer
        fails:
          step: call typed
          outcome: result
          got:
            any-of/1/handler/arguments/integer: '9007199254740992'
            any-of/2/error: ''
            any-of/2/handler/calls: '2'

  - reason: Messages are parsed into doubles and zod 3 takes any whole one as an integer, so the handler gets an integer beyond 2^53 rounded.
    releases: ">=1.13,<1.23.1"
    server: high-level
    cases:
      - scenario: input/large-integer
        fails:
          step: call typed
          outcome: result
          got:
            any-of/1/handler/arguments/integer: '9007199254740992'
            any-of/2/error: ''
            any-of/2/handler/calls: '2'

  - reason: The low-level server does not check arguments against the input schema; that is left to the handler.
    releases: ">=1.13"
    cases:
      - scenario: input/low-level-validates
        fails:
          - {step: 'call scale #2', outcome: result, got: {error: '', handler/calls: '2'}}
          - {step: 'call scale #3', outcome: result, got: {error: '', handler/calls: '3'}}
          - {step: 'call scale #4', outcome: result, got: {error: '', handler/calls: '4'}}
          - {step: 'call scale #5', outcome: result, got: {error: '', handler/calls: '5'}}
          - {step: 'call scale #6', outcome: result, got: {error: '', handler/calls: '6'}}
          - {step: 'call scale #7', outcome: result, got: {error: '', handler/calls: '7'}}
          - {step: 'call scale #8', outcome: result, got: {error: '', handler/calls: '8'}}
      - scenario: input/undeclared-argument
        server: low-level
        fails: {step: call lookup_service_owner, outcome: result, got: {error: '', handler/calls: '1'}}

  - reason: 'A union as the whole input is listed without `type: object` at the root, which makes the listing malformed.'
    releases: ">=1.22,<1.23.1"
    cases:
      - scenario: input/union-of-inputs
        fails:
          step: call shape
          outcome: malformed
          got:
            well-formed/result/tools/0/inputSchema/type: is missing

  - reason: A union as the whole input is enforced, but listed as an object with no properties.
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1643
    releases: ">=1.23,<2"
    cases:
      - scenario: input/union-of-inputs
        fails:
          step: list
          outcome: result
          got:
            tools/shape/inputSchema:
              - 'the schema accepts {"kind": "circle", "side": 1}'
              - 'the schema accepts {"kind": "circle"}'

  - reason: Schemas made from zod are written in draft-07, not the recommended 2020-12.
    releases: ">=1.24,<2"
    cases:
      - scenario: schema/generated-dialect
        fails:
          step: list
          outcome: result
          got:
            tools/intricate/inputSchema/$schema: '"http://json-schema.org/draft-07/schema#"'
            tools/intricate/outputSchema/$schema: '"http://json-schema.org/draft-07/schema#"'

  - reason: zod 3 counts a string's length in UTF-16 code units, so the server refuses strings that its listed schema accepts, and takes some that it rejects.
    cases:
      - scenario: schema/length-in-characters
        releases: ">=1.13,<1.21"
        fails:
          - step: 'call take #2'
            outcome: protocol -32602
            got:
              handler/calls: '1'
              succeeds: 'MCP error -32602: Invalid arguments for tool take: [\n  {\n    "code": "too_big",\n    "maximum": 2,\n    "type": "string",\n    "inclusive": true,\n    "exact": false,\n    "message": "String must contain at most 2 character(s)",\n    "path": [\n      "value"\n    ]\n  }\n]'
          - {step: 'call take #3', outcome: result, got: {error: ''}}
      - scenario: schema/length-in-characters
        releases: ">=1.21,<1.23.1"
        fails:
          - step: 'call take #2'
            outcome: tool
            got:
              handler/calls: '1'
              succeeds: 'MCP error -32602: Input validation error: Invalid arguments for tool take: [\n  {\n    "code": "too_big",\n    "maximum": 2,\n    "type": "string",\n    "inclusive": true,\n    "exact": false,\n    "message": "String must contain at most 2 character(s)",\n    "path": [\n      "value"\n    ]\n  }\n]'
          - {step: 'call take #3', outcome: result, got: {error: ''}}

  - reason: Tools are kept in a plain object, so a name that every object has, such as `constructor`, is refused as already registered.
    releases: ">=1.13"
    rows: inherited-member
    cases:
      - scenario: tool/unusual-names
        fails:
          step: connect
          outcome: refused
          got:
            serve: 'Error: Tool constructor is already registered'
