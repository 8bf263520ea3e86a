# Deviations in output/, result/ and signature/.
format: 2
deviations:
  - reason: A handler's audio block or resource link is sent as it is, though the negotiated revision has no such kind of block.
    releases: ">=1.13"
    cases:
      - scenario: result/newer-block-on-older-revision
        fails:
          step: call newer
          outcome: malformed
          got:
            well-formed/result/content/0/type:
              any-of:
                - is not 'audio' or 'image' or 'resource' or 'text'
                - is not 'image' or 'resource' or 'text'

  - reason: The low-level server does not check results against the output schema that it lists; that is left to the handler.
    releases: ">=1.13"
    cases:
      - scenario: output/enforced-at-low-level
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms:
              any-of:
                - '/score: "5" is not of type "integer"'
                - '/score: 101 is greater than the maximum of 100'
                - the result has no structuredContent
            any-of/1/error: ''
            any-of/2/conforms:
              any-of:
                - '/score: "5" is not of type "integer"'
                - '/score: 101 is greater than the maximum of 100'
                - the result has no structuredContent

  - reason: The low-level server writes NaN as null, with no error and no check against the output schema that it lists.
    releases: ">=1.13"
    server: low-level
    cases:
      - scenario: output/not-finite
        fails:
          step: call mean
          outcome: result
          got:
            any-of/1/conforms: '/mean: null is not of type "number"'
            any-of/1/error: ''
            any-of/2/conforms: '/mean: null is not of type "number"'

  - reason: A registered tool's update() ignores outputSchema, so the old schema stays in force.
    releases: ">=1.13,<1.25.3"
    cases:
      - scenario: output/enforced-after-change
        fails:
          step: 'call changing #2'
          outcome: result
          got:
            any-of/1/error: ''
            any-of/2/result/structuredContent/score: 'does not fit the schema: 99 is greater than the maximum of 10'

  - reason: A plain zod object is listed with additionalProperties false, but a result with a further property passes the check and is sent with it.
    releases: ">=1.13"
    rows: undeclared-property
    cases:
      - scenario: output/enforced-on-whole-result
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms: '/internal: no value is allowed here'
            any-of/1/error: ''
            any-of/2/conforms: '/internal: no value is allowed here'

  - reason: An error result is held against the output schema, with or without structured content, and is replaced by a protocol error.
    releases: ">=1.13,<1.13.3"
    server: high-level
    cases:
      - scenario: output/failure-is-exempt
        fails:
          - step: call failing
            outcome: protocol -32602
            got:
              error: 'MCP error -32602: Tool failing has an output schema but no structured content was provided'
          - step: call detailed
            outcome: protocol -32602
            got:
              error: 'MCP error -32602: Invalid structured content for tool detailed: [\n  {\n    "code": "invalid_type",\n    "expected": "number",\n    "received": "undefined",\n    "path": [\n      "score"\n    ],\n    "message": "Required"\n  }\n]'

  - reason: The server sends a handler's result without checking its form, so a malformed block or a structuredContent that is no object reaches the caller.
    releases: ">=1.13,<1.24.3"
    cases:
      - scenario: output/non-object-before-2026
        fails:
          step: call array
          outcome: malformed
          got:
            well-formed/result/structuredContent: is not an object
      - scenario: result/malformed-block
        rows: missing-field
        fails:
          step: call first
          outcome: malformed
          got:
            well-formed/result/content/0/text: is missing
      - scenario: result/malformed-block
        rows: wrong-value
        fails:
          step: call first
          outcome: malformed
          got:
            well-formed/result/content/0/type:
              any-of:
                - is not 'audio' or 'image' or 'resource' or 'resource_link' or 'text'
                - is not 'audio' or 'image' or 'resource' or 'text'
                - is not 'image' or 'resource' or 'text'
      - scenario: result/malformed-block
        rows: not-base64
        fails:
          step: call first
          outcome: malformed
          got:
            well-formed/result/content/0/data: is not base64

  - reason: A zod array or union is listed as an output schema whose root is not of type object.
    releases: ">=1.22,<1.23.1"
    cases:
      - scenario: output/object-root-before-2026
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/tools/0/outputSchema/type:
              any-of:
                - is missing
                - is not 'object'
      - scenario: output/root-is-an-object
        rows: [array, union-of-objects]
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/tools/1/outputSchema/type:
              any-of:
                - is missing
                - is not 'object'

  - reason: A zod array given as the output schema is taken for a shape, and the tool cannot be registered.
    releases: ">=1.23,<1.24.3"
    rows: array
    cases:
      - scenario: output/object-root-before-2026
        fails:
          step: connect
          outcome: refused
          got:
            serve: 'Error: Mixed Zod versions detected in object shape.'

  - reason: An output schema that is no zod object is accepted and left out of the listing, and every call then fails with a TypeError's text.
    cases:
      - scenario: output/object-root-before-2026
        releases: ">=1.24,<2"
        rows: array
        fails:
          step: call typed
          outcome: tool
          got:
            result: Cannot read properties of undefined (reading '_zod')
      - scenario: output/object-root-before-2026
        releases: ">=1.23,<2"
        rows: union-of-objects
        fails:
          step: call typed
          outcome: tool
          got:
            result: Cannot read properties of undefined (reading '_zod')

  - reason: zod 3 takes an infinity for a number. It is then written as null, against the listed schema.
    releases: ">=1.13,<1.23.1"
    rows: infinity
    cases:
      - scenario: output/not-finite
        fails:
          step: call mean
          outcome: result
          got:
            any-of/1/conforms: '/mean: null is not of type "number"'
            any-of/1/error: ''
            any-of/2/conforms: '/mean: null is not of type "number"'

  - reason: A result that JSON.stringify refuses, such as one with a BigInt, gets no response at all.
    releases: ">=1.13"
    rows: not-json
    cases:
      - scenario: result/unencodable
        fails: {step: call odd, outcome: timeout, got: {in-time: ''}}

  - reason: zod checks a converted copy of a result, with defaults, coercions and pipes applied, but the value is sent unconverted and does not fit the listed schema.
    cases:
      - scenario: signature/zod/converted-results
        releases: ">=1.23"
        fails:
          step: call converted
          outcome: result
          got:
            any-of/1/conforms:
              any-of:
                - '/n: "5" is not of type "number"'
                - the required property "n" is missing
            any-of/1/error: ''
            any-of/2/conforms:
              any-of:
                - '/n: "5" is not of type "number"'
                - the required property "n" is missing
      - scenario: signature/zod/converted-results
        releases: ">=1.13,<1.23.1"
        rows: [coercion, pipe]
        fails:
          step: call converted
          outcome: result
          got:
            any-of/1/conforms: '/n: "5" is not of type "number"'
            any-of/1/error: ''
            any-of/2/conforms: '/n: "5" is not of type "number"'

  - reason: With zod 4, a date parameter is accepted at registration but has no JSON Schema, and the whole tools/list then fails with -32603.
    releases: ">=1.23"
    rows: date
    cases:
      - scenario: signature/zod/unusual-arguments
        fails:
          step: call typed
          outcome: protocol -32603
          got:
            conforms/listing: 'the tools could not be listed: protocol -32603 Date cannot be represented in JSON Schema'

  - reason: The SDK's schema for a resource link has no size, so the server strips that field from a result.
    releases: ">=1.24,<1.29"
    rows: newer-fields
    cases:
      - scenario: result/blocks-unchanged
        fails: {step: call show, outcome: result, got: {result/content/1/size: absent}}

  - reason: A shape with a parameter named _def is taken for a zod schema, so the tool is listed with no parameters and every call fails.
    releases: ">=1.24,<2"
    rows: names-of-zod-members
    cases:
      - scenario: signature/zod/unusual-arguments
        fails:
          - step: call typed
            outcome: tool
            got:
              result: v3Schema.safeParseAsync is not a function
          - {step: list, outcome: result, got: {tools/typed/inputSchema: 'the schema accepts {}'}}
