# Deviations in articles/, list/, tool/, input/, error/ and schema/.
format: 1
deviations:
  - reason: The high-level server sends the text of an unexpected exception to the caller.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/698
    python: ">=1.10,<2.1"
    cases:
      - scenario: articles/owner-crash
        fails: {step: 7, outcome: tool, checks: [no-leak]}
      - scenario: error/crash-stays-private
        fails: {step: 3, outcome: tool, checks: [no-leak]}
      - scenario: error/every-exception-private
        fails: {step: 3, outcome: tool, checks: [no-leak]}

  - reason: The high-level server sends the text of an unexpected exception to the caller.
    cases:
      - scenario: articles/owner-crash
        typescript: ">=1.13.3"
        fails: {step: 7, outcome: tool, checks: [no-leak]}
      - scenario: error/crash-stays-private
        typescript: ">=1.13"
        fails: {step: 3, outcome: tool, checks: [no-leak]}
      - scenario: error/every-exception-private
        typescript: ">=1.13"
        fails: {step: 3, outcome: tool, checks: [no-leak]}

  - reason: The server demands structured content of an error result too, so a tool's own failure is replaced
      by the protocol error -32602.
    typescript: ">=1.13,<1.13.3"
    server: high-level
    cases:
      - scenario: articles/owner-lookup
        fails: {step: 6, outcome: protocol -32602, checks: [error]}

  - reason: The client checks output only for tools that the caller has listed, and the low-level server checks
      none, so an invalid result is returned.
    typescript: ">=1.13"
    rows: unlisted
    cases:
      - scenario: articles/risk-before-and-after-listing
        fails: {step: 6, outcome: result, checks: [error]}

  - reason: The output schema is listed as closed, but a result with an extra property passes the server's
      check and is sent as it is.
    typescript: ">=1.13,<1.22"
    cases:
      - scenario: articles/risk-server-checks
        fails: {step: 15, outcome: result, checks: [any-of/1/conforms, any-of/1/error, any-of/2/conforms, any-of/2/result/structuredContent/note]}

  - reason: The error for invalid arguments quotes the values that were sent.
    python: ">=1.10,<2.4"
    cases:
      - scenario: error/arguments-not-echoed
        fails: {step: 5, outcome: tool, checks: [no-leak]}

  - reason: Invalid arguments give the protocol error -32602, which a model may never see, and not an error
      result.
    link: https://github.com/modelcontextprotocol/typescript-sdk/pull/1044
    typescript: ">=1.13,<1.21"
    cases:
      - scenario: error/invalid-arguments-in-result
        fails: {step: 5, outcome: protocol -32602, checks: [error]}

  - reason: The error for invalid output quotes the value that was withheld.
    python: ">=1.10,<2.1"
    cases:
      - scenario: error/invalid-output-stays-private
        fails: {step: 5, outcome: tool, checks: [no-leak]}

  - reason: On a connection that began with initialize, a low-level handler's exception is answered with the
      error code 0 and the exception's text.
    python: ">=2.0,<2.4"
    revisions: [2024-11-05, 2025-03-26, 2025-06-18, 2025-11-25]
    cases:
      - scenario: error/low-level-crash
        fails: {step: 4, outcome: protocol 0, checks: [any-of/1/error/code, any-of/2/error]}

  - reason: The low-level server sends the text of an unexpected exception to the caller.
    cases:
      - scenario: error/low-level-crash
        typescript: ">=1.13"
        fails: {step: 5, outcome: protocol -32603, checks: [no-leak]}
      - scenario: error/low-level-crash
        python: ">=1.10,<2"
        fails: {step: 5, outcome: tool, checks: [no-leak]}

  - reason: The high-level server turns a protocol error that a handler raises into an error result, which
      has no code or data.
    typescript: ">=1.13"
    server: high-level
    cases:
      - scenario: error/raised-protocol-error
        fails: {step: 4, outcome: tool, checks: [error]}

  - reason: A protocol error that a handler raises is turned into an error result, which has no code or data.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/2770
    python: ">=1.10,<2"
    cases:
      - scenario: error/raised-protocol-error
        fails: {step: 4, outcome: tool, checks: [error]}

  - reason: The data of a protocol error that a handler raises is left out of the response.
    typescript: ">=1.13,<1.23.1"
    server: low-level
    cases:
      - scenario: error/raised-protocol-error
        fails: {step: 6, outcome: protocol -32602, checks: [error/data]}

  - reason: A call to a tool that does not exist gives an error result, not the protocol error -32602.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/1872
    python: ">=1.10"
    cases:
      - scenario: error/unknown-tool
        fails: {step: 6, outcome: tool, checks: [error]}

  - reason: A call to a tool that does not exist gives an error result, not the protocol error -32602.
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1510
    typescript: ">=1.21,<2"
    cases:
      - scenario: error/unknown-tool
        fails: {step: 6, outcome: tool, checks: [error]}

  - reason: 'A call with no `arguments` is refused by a tool whose parameters are all optional, though `arguments:
      {}` is accepted.'
    server: high-level
    cases:
      - scenario: input/arguments-left-out
        typescript: ">=1.13,<1.21"
        fails: {step: 9, outcome: protocol -32602, checks: [handler/calls, succeeds]}
      - scenario: input/arguments-left-out
        typescript: ">=1.21,<1.32.3"
        fails: {step: 9, outcome: tool, checks: [handler/calls, succeeds]}

  - reason: A typed function has no way to close its input. The listed schema allows further arguments, and
      they are dropped in silence.
    python: ">=1.10"
    cases:
      - scenario: input/closed-schema-listed
        fails: {step: 4, outcome: result, checks: [tools/close/inputSchema]}
      - scenario: input/undeclared-argument
        server: high-level
        fails: {step: 3, outcome: result, checks: [error, handler/calls]}

  - reason: A piped parameter is listed as both its input and its output type, which no value can satisfy.
    link: https://github.com/modelcontextprotocol/typescript-sdk/commit/c54309598505007c4467f78fa7dfb3e7c763679c
    typescript: ">=1.13,<1.20.2"
    rows: piped
    cases:
      - scenario: input/converted-argument
        fails: {step: 5, outcome: result, checks: [tools/width/inputSchema]}

  - reason: An input given as a zod 3 shape is listed as closed, but an undeclared argument is dropped and
      the tool runs.
    cases:
      - scenario: input/extra-argument-as-listed
        typescript: ">=1.13,<1.23.1"
        fails: {step: 5, outcome: result, checks: [any-of/1/history/server, any-of/2/error]}
      - scenario: input/undeclared-argument
        typescript: ">=1.13,<1.22"
        server: high-level
        fails: {step: 3, outcome: result, checks: [error, handler/calls]}

  - reason: Where a parameter takes a string, an array or an object, a string whose text is a JSON object
      is decoded before it reaches the handler.
    python: ">=1.10"
    rows: union
    cases:
      - scenario: input/json-text-stays-text
        fails: {step: 9, outcome: result, checks: [handler/arguments/body]}

  - reason: Where a parameter is `str | None`, a string whose text is a JSON object is decoded and then refused
      as not a string.
    python: ">=1.10,<2.4"
    rows: nullable
    cases:
      - scenario: input/json-text-stays-text
        fails: {step: 9, outcome: tool, checks: [handler/arguments/body, succeeds]}

  - reason: A string whose text is a JSON object is decoded and then refused as not a string.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/1112
    python: ">=1.10,<1.12"
    rows: [string, constrained]
    cases:
      - scenario: input/json-text-stays-text
        fails: {step: 9, outcome: tool, checks: [handler/arguments/body, succeeds]}

  - reason: Messages are parsed into doubles, so the low-level handler gets an integer beyond 2^53 rounded.
    typescript: ">=1.13"
    server: low-level
    cases:
      - scenario: input/large-integer
        fails: {step: 4, outcome: result, checks: [any-of/1/handler/arguments/integer, any-of/2/error, any-of/2/handler/calls]}

  - reason: Messages are parsed into doubles and zod 3 takes any whole one as an integer, so the handler gets
      an integer beyond 2^53 rounded.
    typescript: ">=1.13,<1.23.1"
    server: high-level
    cases:
      - scenario: input/large-integer
        fails: {step: 4, outcome: result, checks: [any-of/1/handler/arguments/integer, any-of/2/error, any-of/2/handler/calls]}

  - reason: The low-level server does not check arguments against the input schema; that is left to the handler.
    python: ">=2.0"
    typescript: ">=1.13"
    cases:
      - scenario: input/low-level-validates
        fails: {step: 5, outcome: result, checks: [error, handler/calls]}
      - scenario: input/undeclared-argument
        server: low-level
        fails: {step: 3, outcome: result, checks: [error, handler/calls]}

  - reason: The low-level server reads `pattern` with Python's `re`, where `$` also matches before a final
      line break.
    python: ">=1.10,<2"
    cases:
      - scenario: input/low-level-validates
        fails: {step: 17, outcome: result, checks: [error, handler/calls]}

  - reason: The high-level server converts arguments that its listed schema rejects, such as "5" or true for
      an integer and JSON text for an array.
    python: ">=1.10"
    rows: [digits-for-integer, boolean-for-integer, nan-for-number, word-for-boolean,
           json-for-array]
    cases:
      - scenario: input/no-coercion
        fails: {step: 5, outcome: result, checks: [error, handler/calls]}

  - reason: A function with a parameter named like a method of pydantic's BaseModel, such as `model_dump`,
      cannot be registered.
    python: ">=1.10,<1.12"
    rows: library-words
    cases:
      - scenario: input/parameter-names
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: 'A union as the whole input is listed without `type: object` at the root, which makes the listing
      malformed.'
    typescript: ">=1.22,<1.23.1"
    cases:
      - scenario: input/union-of-inputs
        fails: {step: 2, outcome: malformed, checks: [well-formed/result/tools/0/inputSchema/type]}

  - reason: A union as the whole input is enforced, but listed as an object with no properties.
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1643
    typescript: ">=1.23,<2"
    cases:
      - scenario: input/union-of-inputs
        fails: {step: 7, outcome: result, checks: [tools/shape/inputSchema]}

  - reason: Schemas made from zod are written in draft-07, not the recommended 2020-12.
    typescript: ">=1.24,<2"
    cases:
      - scenario: schema/generated-dialect
        fails: {step: 3, outcome: result, checks: ["tools/intricate/inputSchema/$schema"]}

  - reason: zod 3 counts a string's length in UTF-16 code units, so the server refuses strings that its listed
      schema accepts.
    cases:
      - scenario: schema/length-in-characters
        typescript: ">=1.13,<1.21"
        fails: {step: 5, outcome: protocol -32602, checks: [handler/calls, succeeds]}
      - scenario: schema/length-in-characters
        typescript: ">=1.21,<1.23.1"
        fails: {step: 5, outcome: tool, checks: [handler/calls, succeeds]}

  - reason: The low-level server fetches a network `$ref` in an input schema when it checks a call's arguments.
    python: ">=1.10,<2"
    cases:
      - scenario: schema/server-network-ref
        fails: {step: 5, outcome: result, checks: [any-of/1/fetches, any-of/2/error, any-of/2/fetches]}

  - reason: The low-level server checks arguments under 2020-12 when it does not know the declared dialect,
      and reports no error.
    python: ">=1.23,<2"
    cases:
      - scenario: schema/server-unknown-dialect
        fails: {step: 6, outcome: result, checks: [any-of/1/error, any-of/1/handler/calls, any-of/2/handler/calls]}

  - reason: Tools are kept in a plain object, so a name that every object has, such as `constructor`, is refused
      as already registered.
    typescript: ">=1.13"
    rows: inherited-member
    cases:
      - scenario: tool/unusual-names
        fails: {step: 1, outcome: refused, checks: [serve]}
