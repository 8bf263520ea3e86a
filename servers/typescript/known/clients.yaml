# Deviations in discovery/, paging/, cache/, change/, listen/, validation/ and interop/.
format: 2
deviations:
  - reason: The client keeps its stored listing after the server has refused one of that listing's cursors.
    releases: ">=2.0"
    cases:
      - scenario: cache/cursor-goes-bad
        fails:
          step: 'list #3'
          outcome: result
          got:
            result/tools: 'a list of 2: [{"name": "first", "inputSchema": {"type": "object"}}, {"name": "second", "inputSchema": {"type": "object"}}]'

  - reason: While the first page is fresh, the client reuses the later pages too, even one with a ttlMs of 0.
    releases: ">=2.0"
    cases:
      - scenario: cache/page-lifetimes
        fails: {step: 'list #2', outcome: result, got: {tools/second/description: '"Old"'}}

  - reason: The client refuses a listing with no ttlMs from a server of 2026-07-28, instead of reading it as 0.
    releases: ">=2.0"
    rows: absent
    cases:
      - scenario: cache/stale-on-arrival
        fails:
          - step: list
            outcome: client
            got:
              result: 'Invalid result for tools/list: [\n  {\n    "expected": "number",\n    "code": "invalid_type",\n    "path": [\n      "ttlMs"\n    ],\n    "message": "Invalid input: expected number, received undefined"\n  }\n]'
          - step: 'list #2'
            outcome: client
            got:
              result: 'Invalid result for tools/list: [\n  {\n    "expected": "number",\n    "code": "invalid_type",\n    "path": [\n      "ttlMs"\n    ],\n    "message": "Invalid input: expected number, received undefined"\n  }\n]'

  - reason: The client refuses a listing with a negative ttlMs, instead of reading it as 0.
    releases: ">=2.0"
    rows: negative
    cases:
      - scenario: cache/stale-on-arrival
        fails:
          - step: list
            outcome: client
            got:
              result: 'Invalid result for tools/list: [\n  {\n    "origin": "number",\n    "code": "too_small",\n    "minimum": 0,\n    "inclusive": true,\n    "path": [\n      "ttlMs"\n    ],\n    "message": "Too small: expected number to be >=0"\n  }\n]'
          - step: 'list #2'
            outcome: client
            got:
              result: 'Invalid result for tools/list: [\n  {\n    "origin": "number",\n    "code": "too_small",\n    "minimum": 0,\n    "inclusive": true,\n    "path": [\n      "ttlMs"\n    ],\n    "message": "Too small: expected number to be >=0"\n  }\n]'

  - reason: The client never looks up an output schema by itself, so it returns unchecked the result of a tool that its caller has not listed.
    cases:
      - scenario: change/added-tool
        releases: ">=1.13"
        fails: {step: call gauge, outcome: result, got: {error: ''}}
      - scenario: discovery/call-before-list
        releases: ">=1.13"
        fails: {step: call risk_score, outcome: result, got: {error: ''}}
      - scenario: discovery/concurrent-first-calls
        releases: ">=1.13"
        fails: {step: await invalid, outcome: result, got: {error: ''}}
      - scenario: discovery/first-call
        releases: ">=1.13"
        fails: {step: call gauge, outcome: result, got: {error: ''}}
      - scenario: paging/unlisted-page-checked
        releases: ">=1.13"
        rows: never-listed
        fails: {step: call second, outcome: result, got: {error: ''}}
      - scenario: paging/unlisted-page-checked
        releases: ">=1.13,<2"
        fails: {step: call second, outcome: result, got: {error: ''}}

  - reason: The client never looks up an output schema by itself, so it returns unchecked the result of a tool that its caller has not listed. The one listing that the server fails is then the caller's own.
    releases: ">=1.13"
    cases:
      - scenario: discovery/listing-fails
        fails:
          - {step: call gauge, outcome: result, got: {error: ''}}
          - {step: list, outcome: protocol -32603, got: {succeeds: The catalogue is down}}

  - reason: The client goes on applying the old output schema after a change is announced, until its caller lists again.
    releases: ">=1.13,<2"
    cases:
      - scenario: change/announced-only
        rows: fits-new-only
        fails:
          step: call gauge
          outcome: client
          got:
            any-of/1/result:
              any-of:
                - "MCP error -32602: Structured content does not match the tool's output schema: data.n should be integer"
                - "MCP error -32602: Structured content does not match the tool's output schema: data/n must be integer"
            any-of/2/handler/calls: '2'
      - scenario: change/announced-only
        rows: fits-old-only
        fails: {step: call gauge, outcome: result, got: {error: ''}}

  - reason: After a change is announced, the client checks no tool's results until its caller lists again.
    releases: ">=2.0"
    cases:
      - scenario: change/announced-only
        rows: fits-old-only
        fails:
          - {step: call gauge, outcome: result, got: {error: ''}}
          - {step: 'call gauge #2', outcome: result, got: {error: ''}}
      - scenario: change/announced-only
        rows: fits-new-only
        fails: {step: 'call gauge #2', outcome: result, got: {error: ''}}
      - scenario: change/checks-go-on
        fails: {step: call gauge, outcome: result, got: {error: ''}}

  - reason: The client drops keywords such as $schema and $defs from the root of a listed schema. A reference to $defs then makes listTools throw, and the tool's results go unchecked.
    releases: ">=1.22,<1.23.1"
    cases:
      - scenario: change/lookalike-schemas
        rows: one-to-true
        fails:
          - step: list
            outcome: client
            got:
              succeeds: "can't resolve reference #/$defs/n from id #"
          - step: 'list #2'
            outcome: client
            got:
              succeeds: "can't resolve reference #/$defs/n from id #"
          - {step: call gauge, outcome: result, got: {error: ''}}
      - scenario: discovery/definitions-intact
        fails:
          step: list
          outcome: result
          got:
            result/tools/0/inputSchema/$defs: absent
            result/tools/0/inputSchema/$schema: absent
            result/tools/0/inputSchema/additionalProperties: absent
            result/tools/0/outputSchema/anyOf: absent
      - scenario: validation/composition
        fails:
          - step: list
            outcome: client
            got:
              succeeds: "can't resolve reference #/$defs/count from id #"
          - {step: call echo, outcome: result, got: {error: ''}}
          - {step: 'call echo #2', outcome: result, got: {error: ''}}
          - {step: 'call echo #3', outcome: result, got: {error: ''}}
          - {step: 'call echo #4', outcome: result, got: {error: ''}}
          - {step: 'call echo #5', outcome: result, got: {error: ''}}
          - {step: 'call echo #6', outcome: result, got: {error: ''}}
          - {step: 'call echo #7', outcome: result, got: {error: ''}}
          - {step: 'call echo #8', outcome: result, got: {error: ''}}
          - {step: 'call echo #9', outcome: result, got: {error: ''}}
          - {step: 'call echo #10', outcome: result, got: {error: ''}}

  - reason: The client reuses the first schema that it compiled under an $id for every later schema with that $id.
    releases: [">=1.21,<1.22", ">=1.23"]
    cases:
      - scenario: change/lookalike-schemas
        rows: same-id
        fails:
          - {step: call gauge, outcome: result, got: {error: ''}}
          - step: 'call gauge #2'
            outcome: client
            got:
              result:
                any-of:
                  - "MCP error -32602: Structured content does not match the tool's output schema: data/n must be equal to constant"
                  - "Structured content does not match the tool's output schema: data/n must be equal to constant"
      - scenario: discovery/shared-id
        fails:
          - {step: call label, outcome: result, got: {error: ''}}
          - step: 'call label #2'
            outcome: client
            got:
              result:
                any-of:
                  - "MCP error -32602: Structured content does not match the tool's output schema: data/n must be integer"
                  - "Structured content does not match the tool's output schema: data/n must be integer"

  - reason: A second output schema with the same $id does not compile. The client ignores that, and returns the tool's results unchecked.
    releases: ">=1.13,<1.21"
    cases:
      - scenario: change/lookalike-schemas
        rows: same-id
        fails: {step: call gauge, outcome: result, got: {error: ''}}
      - scenario: discovery/shared-id
        fails: {step: call label, outcome: result, got: {error: ''}}

  - reason: A registered tool's update() ignores a new outputSchema.
    releases: ">=1.13,<1.25.3"
    cases:
      - scenario: change/server-applies
        fails:
          - step: 'list #2'
            outcome: result
            got:
              tools/gauge/outputSchema: 'the schema accepts {"n": 11}'
          - {step: 'call gauge #2', outcome: result, got: {error: ''}}

  - reason: An output schema that does not compile makes listTools throw, and leaves that tool and those listed after it unchecked.
    releases: ">=1.21,<2"
    cases:
      - scenario: discovery/broken-neighbour
        fails:
          - {step: call later, outcome: result, got: {error: ''}}
          - step: 'list #2'
            outcome: client
            got:
              tools: 'type must be JSONType or JSONType[]: whole'
      - scenario: discovery/broken-schema
        fails: {step: call broken, outcome: result, got: {error: ''}}

  - reason: The client ignores an output schema that does not compile, and returns that tool's results unchecked.
    releases: ">=1.13,<1.21"
    cases:
      - scenario: discovery/broken-schema
        fails: {step: call broken, outcome: result, got: {error: ''}}

  - reason: With a name listed twice, the client applies only the last of the two output schemas.
    releases: ">=1.13"
    client: sdk
    cases:
      - scenario: discovery/duplicate-names
        fails: {step: 'call twin #2', outcome: result, got: {error: ''}}

  - reason: The client drops an icon's theme.
    releases: ">=1.24,<1.25.3"
    cases:
      - scenario: discovery/icons-intact
        fails: {step: list, outcome: result, got: {tools/drawn/icons/0/theme: absent}}

  - reason: The SDK drops the annotations of content blocks.
    releases: ">=1.22,<1.24.3"
    cases:
      - scenario: interop/content
        fails: {step: call show, outcome: result, got: {result/content/0/annotations: absent}}
      - scenario: validation/content-intact
        rows: audio
        fails: {step: call show, outcome: result, got: {result/content/0/annotations: absent}}
      - scenario: validation/content-intact
        rows: text-and-images
        fails:
          step: call show
          outcome: result
          got:
            result/content/1/annotations: absent
            result/content/2/annotations: absent

  - reason: The high-level server demands structured content of an error result too, and replaces the tool's message with a protocol error.
    releases: ">=1.13,<1.13.3"
    server: high-level
    cases:
      - scenario: interop/failures
        fails:
          - step: call gauge
            outcome: protocol -32602
            got:
              error: 'MCP error -32602: Tool gauge has an output schema but no structured content was provided'
          - step: 'call gauge #3'
            outcome: protocol -32602
            got:
              error/message: '"MCP error -32602: Tool gauge has an output schema but no structured content was provided"'

  - reason: Each page of a listing replaces the output schemas that the client took from the other pages.
    link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2249
    releases: ">=1.13,<2"
    cases:
      - scenario: paging/first-page-again
        fails: {step: call second, outcome: result, got: {error: ''}}
      - scenario: paging/listed-pages-checked
        fails:
          - {step: call first, outcome: result, got: {error: ''}}
          - {step: call middle, outcome: result, got: {error: ''}}

  - reason: The high-level server ignores the cursor, and answers one that it never gave out with the whole list.
    releases: ">=1.13"
    cases:
      - scenario: paging/invalid-cursor
        fails: {step: 'list #4', outcome: result, got: {error: ''}}

  - reason: An unknown format stops an output schema from compiling. The client ignores that, and returns the tool's results unchecked.
    releases: ">=1.13,<1.21"
    cases:
      - scenario: validation/annotations-change-nothing
        fails: {step: 'call echo #2', outcome: result, got: {error: ''}}

  - reason: The client drops a resource link's size, and the annotations of content blocks.
    releases: ">=1.22,<1.24.3"
    rows: links-and-meta
    cases:
      - scenario: validation/content-intact
        fails:
          step: call show
          outcome: result
          got:
            result/content/1/annotations: absent
            result/content/1/size: absent

  - reason: The client drops a resource link's size.
    releases: ">=1.24,<1.29"
    rows: links-and-meta
    cases:
      - scenario: validation/content-intact
        fails: {step: call show, outcome: result, got: {result/content/1/size: absent}}

  - reason: The client sets no bound on validation, so a small schema whose references fan out stalls it.
    releases: ">=2.0"
    rows: exponential
    client: sdk
    cases:
      - scenario: validation/costly-schema
        fails: {step: call costly, outcome: timeout, got: {in-time: ''}}

  - reason: The client reads every output schema as draft-07, whatever dialect it declares or defaults to.
    releases: ">=1.24,<2"
    cases:
      - scenario: validation/declared-2020-12
        fails:
          - {step: call echo, outcome: result, got: {error: ''}}
          - {step: 'call echo #2', outcome: result, got: {error: ''}}
      - scenario: validation/default-dialect
        rows: contains-bounds
        fails:
          - step: call echo
            outcome: client
            got:
              succeeds: "MCP error -32602: Structured content does not match the tool's output schema: data/value/0 must be equal to constant, data/value must contain at least 1 valid item(s)"
          - {step: call echo, outcome: result, got: {error: ''}}
      - scenario: validation/default-dialect
        rows: [prefixItems, unevaluatedItems, unevaluatedProperties, dependentRequired, dependentSchemas]
        fails: {step: call echo, outcome: result, got: {error: ''}}
      - scenario: validation/older-dialects
        rows: 2019-09
        fails: {step: call echo, outcome: result, got: {error: ''}}
      - scenario: validation/unknown-dialect
        fails: {step: call foreign, outcome: result, got: {error: ''}}
      - scenario: validation/valid-under-2020-12
        fails:
          step: call echo
          outcome: client
          got:
            result: "MCP error -32602: Structured content does not match the tool's output schema: data/pair/0 boolean schema is false, data/pair/1 boolean schema is false"

  - reason: The client reads a draft-04 output schema as draft-07, where it does not compile. That makes listTools throw, and leaves the tool's results unchecked.
    releases: ">=1.24,<2"
    cases:
      - scenario: validation/older-dialects
        rows: draft-04
        fails:
          - step: list
            outcome: client
            got:
              any-of/1/tools: exclusiveMaximum value must be ["number"]
              any-of/2/error/message: '"exclusiveMaximum value must be [\"number\"]"'
          - {step: call echo, outcome: result, got: {error: ''}}

  - reason: The client holds the structured details of an error result to the output schema, and the tool's message is lost.
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1943
    releases: ">=1.13,<2"
    cases:
      - scenario: validation/error-results
        fails:
          step: 'call gauge #3'
          outcome: client
          got:
            error:
              any-of:
                - "MCP error -32602: Structured content does not match the tool's output schema: data must have required property 'n'"
                - "MCP error -32602: Structured content does not match the tool's output schema: data should have required property 'n'"

  - reason: The client asserts format, which in 2020-12 is only an annotation by default.
    releases: ">=1.24"
    rows: format-is-a-note
    cases:
      - scenario: validation/fine-points
        fails:
          step: call echo
          outcome: client
          got:
            succeeds:
              any-of:
                - "MCP error -32602: Structured content does not match the tool's output schema: data/value must match format \"date-time\""
                - "Structured content does not match the tool's output schema: data/value must match format \"date-time\""

  - reason: The client counts a property that every JavaScript object inherits, such as constructor, as present.
    releases: ">=1.24"
    rows: inherited-name
    cases:
      - scenario: validation/fine-points
        fails: {step: call echo, outcome: result, got: {error: ''}}

  - reason: The client honours OpenAPI's nullable, which is no JSON Schema keyword, and lets null past a type.
    releases: ">=1.24"
    rows: nullable-means-nothing
    cases:
      - scenario: validation/fine-points
        fails: {step: call echo, outcome: result, got: {error: ''}}

  - reason: The client applies keywords beside a $ref in a draft-07 schema, where they are to be ignored.
    releases: ">=1.24"
    rows: draft-07-beside-ref
    cases:
      - scenario: validation/older-dialects
        fails:
          step: 'call echo #2'
          outcome: client
          got:
            any-of/1/result:
              any-of:
                - "MCP error -32602: Structured content does not match the tool's output schema: data/value must be <= 5"
                - "Structured content does not match the tool's output schema: data/value must be <= 5"
            any-of/2/error/message:
              any-of:
                - "\"MCP error -32602: Structured content does not match the tool's output schema: data/value must be <= 5\""
                - "\"Structured content does not match the tool's output schema: data/value must be <= 5\""

  - reason: The client drops a key named __proto__ from the root of structured content.
    releases: ">=1.13"
    revisions: [2025-06-18, 2025-11-25]
    cases:
      - scenario: validation/proto-key
        fails: {step: 'call echo #2', outcome: result, got: {result/structuredContent/__proto__: absent}}

  - reason: A stdio server ends a subscription with a result alone, and sends no notifications/cancelled for it.
    releases: ">=2.0"
    cases:
      - scenario: listen/teardown-cancels
        fails:
          step: disconnect
          outcome: result
          got:
            history/server:
              any-of:
                - '[{"jsonrpc": "2.0", "id": 1001, "result": {"cacheScope": "private", "capabilities": {"tools": {"l...'
                - '[{"result": {"supportedVersions": ["..."], "capabilities": {"tools": {"listChanged": true}...'
