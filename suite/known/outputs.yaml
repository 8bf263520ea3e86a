# Deviations in output/, result/ and signature/.
format: 1
deviations:
  - reason: NaN and the infinities pass output validation and are then written as null, against the listed
      number schema.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3341
    cases:
      - scenario: output/not-finite
        python: ">=1.10"
        server: high-level
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}
      - scenario: output/not-finite
        python: ">=1.10,<2"
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}
      - scenario: signature/python/unfit-value
        python: ">=1.10"
        rows: nan
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: A RootModel of a list or a union is listed with an output schema whose root is not of type object.
    python: ">=1.10,<2"
    cases:
      - scenario: output/object-root-before-2026
        fails: {step: 2, outcome: malformed, checks: [well-formed/result/tools/0/outputSchema/type]}

  - reason: A recursive return type is listed with only a $ref at the root of its output schema, and no type.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3337
    python: ">=1.10,<1.29.1"
    cases:
      - scenario: output/recursive-output
        fails: {step: 2, outcome: malformed, checks: [well-formed/result/tools/0/outputSchema/type]}
      - scenario: signature/python/recursive
        fails: {step: 2, outcome: malformed, checks: [well-formed/result/tools/0/outputSchema/type]}

  - reason: The text is made from the returned value and the structured content from the validated one, so
      they differ where pydantic converts ("5" and 5).
    python: ">=1.10"
    cases:
      - scenario: output/text-agrees-after-conversion
        fails: {step: 5, outcome: result, checks: [any-of/1/error, any-of/2/result/content]}

  - reason: A resource's URI is parsed as a URL and written out normalised, so https://example.test arrives
      with a slash added.
    python: ">=1.10,<2"
    rows: uri-spelling
    cases:
      - scenario: result/blocks-unchanged
        fails: {step: 3, outcome: result, checks: [result/content/0/uri]}

  - reason: The content types take any string as data, so an image whose data is not base64 is sent as it
      is.
    python: ">=1.10"
    rows: not-base64
    cases:
      - scenario: result/malformed-block
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: A low-level handler cannot return a whole result, so it cannot attach _meta. A CallToolResult
      is taken for a list of blocks and the call fails.
    link: https://github.com/modelcontextprotocol/python-sdk/commit/1200ba0082e05daf81ff77f36d24afb5b1b2a424
    python: ">=1.10,<1.19"
    cases:
      - scenario: result/meta-unchanged
        fails: {step: 3, outcome: tool, checks: [result]}

  - reason: A handler's audio block or resource link is sent as it is, though the negotiated revision has
      no such kind of block.
    python: ">=1.10"
    typescript: ">=1.13"
    cases:
      - scenario: result/newer-block-on-older-revision
        fails: {step: 4, outcome: malformed, checks: [well-formed/result/content/0/type]}

  - reason: A lone surrogate in a result raises an exception in the stdio writer. The call is never answered,
      and the server stops serving.
    python: ">=1.10"
    rows: lone-surrogate
    cases:
      - scenario: result/unencodable
        fails: {step: 4, outcome: timeout, checks: [in-time]}

  - reason: A function whose annotations are strings (quoted, or under `from __future__ import annotations`)
      cannot be registered.
    python: ">=1.10,<1.14.1"
    cases:
      - scenario: signature/python/arguments
        rows: postponed-annotations
        fails: {step: 1, outcome: refused, checks: [serve]}
      - scenario: signature/python/context
        rows: quoted
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: A string given for a `str | None` parameter is first parsed as JSON, so the text "null" reaches
      the function as None.
    python: ">=1.10,<2.4"
    rows: optional-text-that-is-json
    cases:
      - scenario: signature/python/arguments
        fails: {step: 9, outcome: result, checks: [result/content/0/text]}

  - reason: A positional-only parameter is accepted and listed, but is passed by keyword, so every valid call
      fails.
    python: ">=1.10"
    rows: positional-only
    cases:
      - scenario: signature/python/arguments
        fails: {step: 9, outcome: tool, checks: [handler/calls, result]}

  - reason: A function with a parameter named model_dump cannot be registered, since parameters become the
      fields of a pydantic model.
    python: ">=1.10,<1.12"
    rows: names-of-model-methods
    cases:
      - scenario: signature/python/arguments
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: A function with a parameter named model_config cannot be registered, since parameters become the
      fields of a pydantic model.
    python: ">=1.10"
    rows: name-of-model-attribute
    cases:
      - scenario: signature/python/arguments
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: A parameter of type `Context | None` is not recognised as the context, and is listed as an argument.
    python: ">=1.10,<1.14.1"
    rows: optional
    cases:
      - scenario: signature/python/context
        fails: {step: 3, outcome: result, checks: [tools/typed/inputSchema/properties]}

  - reason: The output schema uses a field's alias and the result its name, so the server refuses its own
      result.
    python: ">=1.10,<1.11"
    rows: generic-model-with-alias
    cases:
      - scenario: signature/python/results
        fails: {step: 5, outcome: tool, checks: [result]}

  - reason: A NotRequired key that a returned TypedDict leaves out is filled in with null, against the listed
      schema. 1.x then refuses its own result, and 2.0 sends it.
    rows: typed-dict-with-key-left-out
    cases:
      - scenario: signature/python/results
        python: ">=2.0,<2.1"
        fails: {step: 5, outcome: result, checks: [conforms, result/structuredContent/note]}
      - scenario: signature/python/results
        python: ">=1.10,<2"
        fails: {step: 5, outcome: tool, checks: [result]}

  - reason: An instance of a plain annotated class gives structured content, but the text holds only its default
      repr, with its address in memory.
    python: ">=1.10"
    rows: plain-class
    cases:
      - scenario: signature/python/results
        fails: {step: 6, outcome: result, checks: [result/content/0/text]}

  - reason: The output schema describes a model as it is read, not as it is written out. With a one-way alias,
      a computed or excluded field or a serializer, the server refuses its own result.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3100
    cases:
      - scenario: signature/python/serialization
        python: ">=1.10,<2"
        rows: [validation-alias, computed-field, excluded-field, field-serializer]
        fails: {step: 3, outcome: tool, checks: [conforms, succeeds]}
      - scenario: signature/python/serialization
        python: ">=1.11,<2"
        fails: {step: 3, outcome: tool, checks: [conforms, succeeds]}

  - reason: A return type of content blocks is taken for data, so every block is sent a second time in structuredContent.
    python: ">=1.10,<2.1"
    rows: blocks
    cases:
      - scenario: signature/python/typed-content
        fails: {step: 3, outcome: result, checks: [result/structuredContent]}

  - reason: A function that returns list[Image] cannot be registered, since the SDK tries to make an output
      schema for its own helper.
    python: ">=1.10,<2.1"
    rows: images
    cases:
      - scenario: signature/python/typed-content
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: With pydantic 2.13, a return type that has no JSON Schema stops registration instead of falling
      back to text.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2435
    python: ">=1.10,<1.27.1"
    rows: callable-field
    cases:
      - scenario: signature/python/unschemable
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: A returned class that has no schema falls back to text, but a list of that class stops registration.
    python: ">=1.10"
    rows: opaque-items
    cases:
      - scenario: signature/python/unschemable
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: A function cannot return a whole result. CallToolResult is taken for an ordinary model and listed
      as the output schema.
    python: ">=1.10,<1.19"
    cases:
      - scenario: signature/python/whole-result
        fails: {step: 3, outcome: result, checks: [tools/receipt/outputSchema, tools/stock/outputSchema]}

  - reason: A returned list becomes one text block for each item, so no block holds the structured result
      as JSON.
    python: ">=1.10"
    cases:
      - scenario: signature/python/wrapped-text
        fails: {step: 3, outcome: result, checks: [result/content]}

  - reason: A parameter with Field(alias=...) is listed under its alias, but the function is called with the
      alias as the keyword, so every valid call fails.
    python: ">=1.12"
    rows: alias
    cases:
      - scenario: signature/python/arguments
        fails: {step: 9, outcome: tool, checks: [handler/calls, result]}

  - reason: The low-level server checks a returned dict against the output schema, but sends a returned CallToolResult
      unchecked.
    python: ">=1.19,<2"
    rows: whole-result
    cases:
      - scenario: output/enforced-at-low-level
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: The structured content of a returned CallToolResult is checked by pydantic, which converts "5"
      to 5, and is then sent unconverted, against the listed schema.
    python: ">=1.19"
    rows: digits-for-a-number
    cases:
      - scenario: output/enforced-on-whole-result
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: A returned error result is held against the success type, and its message is replaced by pydantic's.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2466
    python: ">=1.19,<2.1"
    cases:
      - scenario: output/failure-is-exempt
        server: high-level
        fails: {step: 7, outcome: tool, checks: [error/message]}
      - scenario: signature/python/whole-result
        fails: {step: 9, outcome: tool, checks: [error/message]}

  - reason: Where the return type is a RootModel that allows None, a structured result of null is left out
      of the response, so the success has no structuredContent though the tool lists an output schema.
    python: ">=2.0"
    cases:
      - scenario: output/any-root
        rows: string-or-null
        fails: {step: 7, outcome: result, checks: [conforms, result/structuredContent]}
      - scenario: output/any-root-enforced
        fails: {step: 11, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: The low-level server does not check results against the output schema that it lists; that is left
      to the handler.
    python: ">=2.0"
    typescript: ">=1.13"
    cases:
      - scenario: output/enforced-at-low-level
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: The low-level server writes NaN as null, with no error and no check against the output schema
      that it lists.
    python: ">=2.0"
    typescript: ">=1.13"
    server: low-level
    cases:
      - scenario: output/not-finite
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: A RootModel of a list or a union gives an output schema whose root is not of type object, and
      before 2026-07-28 the whole tools/list then fails with -32603.
    python: ">=2.0,<2.4"
    cases:
      - scenario: output/object-root-before-2026
        fails: {step: 3, outcome: protocol -32603, checks: [tools]}

  - reason: A recursive return type gives an output schema with only a $ref at its root, and before 2026-07-28
      the whole tools/list then fails with -32603.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3337
    python: ">=2.0,<2.1"
    cases:
      - scenario: output/recursive-output
        fails: {step: 3, outcome: protocol -32603, checks: [tools]}
      - scenario: signature/python/recursive
        revisions: 2025-11-25
        fails: {step: 3, outcome: protocol -32603, checks: [tools]}

  - reason: The output schema describes a model as it is read, not as it is written out. With a one-way alias,
      a computed or excluded field or a serializer, the result is sent as a success and does not fit it.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3100
    python: ">=2.0"
    cases:
      - scenario: signature/python/serialization
        fails: {step: 3, outcome: result, checks: [conforms]}
      - scenario: signature/python/unfit-value
        rows: [serialization-alias, validation-alias, computed-field, excluded-field, field-serializer]
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: A returned model instance is trusted without a check, so a field that was assigned a value of
      the wrong type is sent, against the listed schema.
    python: ">=2.0"
    rows: altered-model
    cases:
      - scenario: signature/python/unfit-value
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: A registered tool's update() ignores outputSchema, so the old schema stays in force.
    typescript: ">=1.13,<1.25.3"
    cases:
      - scenario: output/enforced-after-change
        fails: {step: 6, outcome: result, checks: [any-of/1/error, any-of/2/result/structuredContent/score]}

  - reason: A plain zod object is listed with additionalProperties false, but a result with a further property
      passes the check and is sent with it.
    typescript: ">=1.13"
    rows: undeclared-property
    cases:
      - scenario: output/enforced-on-whole-result
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: An error result without structured content is held against the output schema, and is replaced
      by a protocol error.
    typescript: ">=1.13,<1.13.3"
    server: high-level
    cases:
      - scenario: output/failure-is-exempt
        fails: {step: 5, outcome: protocol -32602, checks: [error]}

  - reason: The server sends a handler's result without checking its form, so a malformed block or a structuredContent
      that is no object reaches the caller.
    typescript: ">=1.13,<1.24.3"
    cases:
      - scenario: output/non-object-before-2026
        fails: {step: 4, outcome: malformed, checks: [well-formed/result/structuredContent]}
      - scenario: result/malformed-block
        rows: missing-field
        fails: {step: 4, outcome: malformed, checks: [well-formed/result/content/0/text]}
      - scenario: result/malformed-block
        rows: wrong-value
        fails: {step: 4, outcome: malformed, checks: [well-formed/result/content/0/type]}
      - scenario: result/malformed-block
        rows: not-base64
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: zod 3 takes an infinity for a number. It is then written as null, against the listed schema.
    typescript: ">=1.13,<1.23.1"
    rows: infinity
    cases:
      - scenario: output/not-finite
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: A result that JSON.stringify refuses, such as one with a BigInt, gets no response at all.
    typescript: ">=1.13"
    rows: not-json
    cases:
      - scenario: result/unencodable
        fails: {step: 4, outcome: timeout, checks: [in-time]}

  - reason: zod checks a converted copy of a result, with defaults, coercions and pipes applied, but the value
      is sent unconverted and does not fit the listed schema.
    cases:
      - scenario: signature/zod/converted-results
        typescript: ">=1.23"
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}
      - scenario: signature/zod/converted-results
        typescript: ">=1.13"
        rows: [coercion, pipe]
        fails: {step: 5, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms]}

  - reason: With zod 4, a date parameter is accepted at registration but has no JSON Schema, and the whole
      tools/list then fails with -32603.
    typescript: ">=1.23"
    rows: date
    cases:
      - scenario: signature/zod/unusual-arguments
        fails: {step: 2, outcome: protocol -32603, checks: [conforms/listing]}

  - reason: The SDK's schema for a resource link has no size, so the server strips that field from a result.
    typescript: ">=1.24,<1.29"
    rows: newer-fields
    cases:
      - scenario: result/blocks-unchanged
        fails: {step: 3, outcome: result, checks: [result/content/1/size]}

  - reason: A shape with a parameter named _def is taken for a zod schema, so every call fails.
    typescript: ">=1.24,<2"
    rows: names-of-zod-members
    cases:
      - scenario: signature/zod/unusual-arguments
        fails: {step: 3, outcome: tool, checks: [result]}
