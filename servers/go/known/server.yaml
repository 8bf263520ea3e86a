# Deviations in the servers' tools: their arguments, results, errors and listing.
format: 2
deviations:
  - reason: The text of an error that a low-level handler returns is sent to the caller, with code
      0.
    releases: ">=1.0,<1.9.1"
    cases:
      - scenario: error/low-level-crash
        fails:
          step: call report
          outcome: protocol 0
          got:
            any-of/1/error/code: "0"
            any-of/2/error: cannot log in with CANARY-7731
            no-leak: 'the server sent "CANARY-7731"'

  - reason: The text of any error that a handler or an argument's decoder returns is sent to the
      caller, since the SDK cannot tell an expected one from a fault.
    releases: ">=1.0"
    cases:
      - scenario: articles/owner-crash
        fails:
          step: "call lookup_service_owner #3"
          outcome: tool
          got:
            no-leak:
              - 'the server sent "/srv/catalog"'
              - 'the server sent "CANARY-2290"'
              - 'the server sent "SELECT team"'
      - scenario: error/crash-stays-private
        fails: {step: call report, outcome: tool, got: {no-leak: 'the server sent "CANARY-7731"'}}
      - scenario: error/every-exception-private
        releases: ">=1.0,<1.5"
        fails:
          - {step: call built_in, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call later, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call validation, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call unusual, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call checking, outcome: protocol -32602, got: {no-leak: 'the server sent "CANARY"'}}
      - scenario: error/every-exception-private
        releases: ">=1.5"
        fails:
          - {step: call built_in, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call later, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call validation, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call unusual, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
          - {step: call checking, outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
      - scenario: error/low-level-crash
        releases: ">=1.9"
        fails: {step: call report, outcome: protocol -32603, got: {no-leak: 'the server sent "CANARY-7731"'}}

  - reason: The validator's message quotes the value that it refused, and is sent to the caller.
    releases: ">=1.0,<1.5"
    cases:
      - scenario: error/arguments-not-echoed
        fails: {step: "call log_in #2", outcome: protocol -32602, got: {no-leak: 'the server sent "CANARY"'}}
      - scenario: error/arguments-not-echoed
        releases: ">=1.5"
        fails: {step: "call log_in #2", outcome: tool, got: {no-leak: 'the server sent "CANARY"'}}
      - scenario: error/invalid-output-stays-private
        releases: ">=1.9"
        fails:
          step: "call balance #2"
          outcome: protocol -32603
          got: {no-leak: 'the server sent "CANARY-5150"'}
      - scenario: error/invalid-output-stays-private
        releases: ">=1.0,<1.9.1"
        fails: {step: "call balance #2", outcome: protocol 0, got: {no-leak: 'the server sent "CANARY-5150"'}}

  - reason: The SDK does not recover from a panic in a handler, so the process ends.
    releases: ">=1.0"
    cases:
      - scenario: signature/go/panic
        fails: {step: call panics, outcome: crash, got: {stays-up: it exited with status 2}}

  - reason: Invalid arguments get a protocol error, and not an error result that a model can read.
    releases: ">=1.0,<1.5"
    cases:
      - scenario: error/invalid-arguments-in-result
        fails:
          - step: "call resize #2"
            outcome: protocol -32602
            got:
              error: 'invalid params: validating "arguments": validating root: validating /properties/width: type: two has type "string", want "number"'
          - step: "call resize #3"
            outcome: protocol -32602
            got:
              error: 'invalid params: validating "arguments": validating root: required: missing properties: ["height"]'
          - step: "call resize #4"
            outcome: protocol -32602
            got:
              error:
                any-of:
                  - 'invalid params: validating "arguments": validating root: validating /properties/height: maximum: 101/1 is greater than 100.000000'
                  - 'invalid params: validating "arguments": validating root: validating /properties/width: type: two has type "string", want "number"'

  - reason: The validator stops at the first invalid argument that it meets, and names only that
      one.
    releases: ">=1.5"
    cases:
      - scenario: error/invalid-arguments-in-result
        fails:
          step: "call resize #4"
          outcome: tool
          got:
            error/message:
              any-of:
                - '"validating \"arguments\": validating root: validating /properties/height: maximum: 101/1 is greater than 100.000000"'
                - '"validating \"arguments\": validating root: validating /properties/width: type: two has type \"string\", want \"number\""'

  - reason: Server.AddTool leaves all checks of the arguments to the handler.
    releases: ">=1.0"
    cases:
      - scenario: error/malformed-call
        server: low-level
        fails:
          - {step: "request tools/call #4", outcome: result, got: {error: "", handler/calls: "1"}}
          - {step: "request tools/call #5", outcome: result, got: {error: "", handler/calls: "2"}}
          - {step: "request tools/call #6", outcome: result, got: {error: "", handler/calls: "3"}}
      - scenario: input/low-level-validates
        fails:
          - {step: "call scale #2", outcome: result, got: {error: "", handler/calls: "2"}}
          - {step: "call scale #3", outcome: result, got: {error: "", handler/calls: "3"}}
          - {step: "call scale #4", outcome: result, got: {error: "", handler/calls: "4"}}
          - {step: "call scale #5", outcome: result, got: {error: "", handler/calls: "5"}}
          - {step: "call scale #6", outcome: result, got: {error: "", handler/calls: "6"}}
          - {step: "call scale #7", outcome: result, got: {error: "", handler/calls: "7"}}
          - {step: "call scale #8", outcome: result, got: {error: "", handler/calls: "8"}}
      - scenario: input/undeclared-argument
        server: low-level
        fails: {step: call lookup_service_owner, outcome: result, got: {error: "", handler/calls: "1"}}

  - reason: Arguments that are no object get an error result, and not a protocol error.
    releases: ">=1.5"
    cases:
      - scenario: error/malformed-call
        server: high-level
        fails:
          - step: "request tools/call #4"
            outcome: tool
            got:
              error: 'validating "arguments": unmarshaling arguments: json: cannot unmarshal "[]" into Go value of type map[string]interface {}'
          - step: "request tools/call #5"
            outcome: tool
            got:
              error: 'validating "arguments": unmarshaling arguments: json: cannot unmarshal "\"{}\"" into Go value of type map[string]interface {}'
          - step: "request tools/call #6"
            outcome: tool
            got:
              error: 'validating "arguments": unmarshaling arguments: json: cannot unmarshal "0" into Go value of type map[string]interface {}'

  - reason: The validator takes format as an annotation, as JSON Schema 2020-12 allows, and so
      refuses no text for it.
    releases: ">=1.0"
    cases:
      - scenario: input/formats
        fails:
          - {step: call book, outcome: result, got: {error: "", handler/calls: "1"}}
          - {step: "call book #2", outcome: result, got: {error: "", handler/calls: "2"}}
          - {step: "call book #3", outcome: result, got: {error: "", handler/calls: "3"}}
          - {step: "call book #4", outcome: result, got: {error: "", handler/calls: "4"}}
          - {step: "call book #5", outcome: result, got: {handler/calls: "5"}}

  - reason: Arguments pass through float64 as they are validated, which rounds an integer above
      2^53.
    releases: ">=1.0,<1.9.1"
    cases:
      - scenario: input/large-integer
        server: high-level
        fails:
          step: call typed
          outcome: result
          got:
            any-of/1/handler/arguments/integer: "9007199254740992"
            any-of/2/error: ""
            any-of/2/handler/calls: "2"
      - scenario: signature/go/int64
        fails:
          step: "call typed #2"
          outcome: result
          got:
            handler/arguments/count: "9007199254740992"
            result/structuredContent/count: "9007199254740992"

  - reason: Server.AddTool leaves all checks of the result to the handler.
    releases: ">=1.0"
    cases:
      - scenario: output/enforced-at-low-level
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms:
              any-of:
                - '/score: "5" is not of type "integer"'
                - "/score: 101 is greater than the maximum of 100"
                - the result has no structuredContent
            any-of/1/error: ""
            any-of/2/conforms:
              any-of:
                - '/score: "5" is not of type "integer"'
                - "/score: 101 is greater than the maximum of 100"
                - the result has no structuredContent

  - reason: When a handler of type any returns no output, its success is sent without the structured
      content that its schema promises.
    releases: ">=1.0"
    cases:
      - scenario: output/enforced-on-whole-result
        rows: no-structured-content
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms: the result has no structuredContent
            any-of/1/error: ""
            any-of/2/conforms: the result has no structuredContent

  - reason: The SDK refuses a tool whose output schema is not of type object, and does not wrap it.
    releases: ">=1.0,<1.7"
    cases:
      - scenario: output/object-root-before-2026
        fails:
          step: connect
          outcome: refused
          got:
            serve:
              any-of:
                - '*errors.errorString: AddTool "typed": output schema must have type "object" (got <nil>)'
                - '*errors.errorString: AddTool "typed": output schema must have type "object" (got array)'

  - reason: An output schema or structured content that is no object is sent as it is, even in a
      revision that allows only objects.
    releases: ">=1.7"
    cases:
      - scenario: output/non-object-before-2026
        releases: ">=1.0"
        fails:
          step: call array
          outcome: malformed
          got: {well-formed/result/structuredContent: is not an object}
      - scenario: output/object-root-before-2026
        fails:
          step: list
          outcome: malformed
          got: {well-formed/result/tools/0/outputSchema/type: {any-of: [is missing, "is not 'object'"]}}
      - scenario: output/root-is-an-object
        fails:
          step: list
          outcome: malformed
          got: {well-formed/result/tools/1/outputSchema/type: {any-of: [is missing, "is not 'object'"]}}

  - reason: A low-level result that cannot be encoded gets no response at all.
    releases: ">=1.0,<1.9.1"
    cases:
      - scenario: output/not-finite
        server: low-level
        fails: {step: call mean, outcome: timeout, got: {in-time: ""}}

  - reason: The SDK cannot infer a schema from a recursive type, and refuses the tool.
    releases: ">=1.0"
    cases:
      - scenario: output/recursive-output
        fails:
          step: connect
          outcome: refused
          got:
            serve: '*errors.errorString: AddTool: tool "tree": output schema: ForType(main.folder): computing element schema: cycle detected for type main.folder'

  - reason: The inferred schema refuses what encoding/json makes of a nil slice, a nil map or a
      []byte, so the call fails.
    releases: ">=1.0,<1.3.1"
    cases:
      - scenario: signature/go/results
        rows: [nil-slice, nil-map, bytes]
        fails:
          step: call typed
          outcome: protocol 0
          got:
            result:
              any-of:
                - 'validating tool output: validating root: validating /properties/counts: type: <invalid reflect.Value> has type "null", want "object"'
                - 'validating tool output: validating root: validating /properties/data: type: Ym9sdA== has type "string", want "array"'
                - 'validating tool output: validating root: validating /properties/items: type: <invalid reflect.Value> has type "null", want "array"'

  - reason: The inferred schema refuses what encoding/json makes of a nil map or a []byte, so the
      call fails.
    releases: ">=1.9"
    cases:
      - scenario: signature/go/results
        rows: [nil-map, bytes]
        fails:
          step: call typed
          outcome: protocol -32603
          got:
            result:
              any-of:
                - 'validating tool output: validating root: validating /properties/counts: type: <invalid reflect.Value> has type "null", want "object"'
                - 'validating tool output: validating root: validating /properties/data: type: Ym9sdA== has type "string", want one of "null, array"'
      - scenario: signature/go/results
        releases: ">=1.0,<1.9.1"
        rows: [nil-map, bytes]
        fails:
          step: call typed
          outcome: protocol 0
          got:
            result:
              any-of:
                - 'validating tool output: validating root: validating /properties/counts: type: <invalid reflect.Value> has type "null", want "object"'
                - 'validating tool output: validating root: validating /properties/data: type: Ym9sdA== has type "string", want "array"'
                - 'validating tool output: validating root: validating /properties/data: type: Ym9sdA== has type "string", want one of "null, array"'

  - reason: An embedded resource whose text is empty is sent with neither text nor blob.
    releases: ">=1.0,<1.9.1"
    cases:
      - scenario: interop/content
        fails:
          step: call show
          outcome: malformed
          got: {well-formed/result/content/4/resource/text: is missing}
      - scenario: result/blocks-unchanged
        rows: resources
        fails:
          step: call show
          outcome: malformed
          got: {well-formed/result/content/1/resource/text: is missing}

  - reason: The encoder leaves out an optional field whose value is zero or empty.
    releases: ">=1.0,<1.9.1"
    cases:
      - scenario: progress/server-sends-reports
        releases: ">=1.0"
        fails:
          - {step: call count, outcome: result, got: {progress/0/message: absent, progress/0/total: absent}}
          - step: "call count #2"
            outcome: result
            got: {progress/0/message: absent, progress/0/total: absent}
          - step: "call count #3"
            outcome: result
            got: {progress/0/message: absent, progress/0/total: absent}
      - scenario: result/blocks-unchanged
        rows: annotations-and-meta
        fails:
          step: call show
          outcome: result
          got: {result/content/1/annotations/audience: absent, result/content/3/annotations/priority: absent}
      - scenario: result/blocks-unchanged
        rows: order-and-repeats
        fails: {step: call show, outcome: result, got: {result/content/3/annotations/priority: absent}}
      - scenario: result/blocks-unchanged
        releases: ">=1.9"
        rows: annotations-and-meta
        fails: {step: call show, outcome: result, got: {result/content/1/annotations/audience: absent}}
      - scenario: result/over-http
        fails: {step: call show, outcome: result, got: {result/content/1/annotations/priority: absent}}

  - reason: readOnlyHint and idempotentHint are plain booleans, which are left out when false.
    releases: ">=1.0,<1.7"
    cases:
      - scenario: tool/annotations-listed
        fails:
          step: list
          outcome: result
          got:
            tools/writes/annotations/idempotentHint: absent
            tools/writes/annotations/readOnlyHint: absent

  - reason: readOnlyHint and idempotentHint are plain booleans, which are listed as false when they
      were not given.
    releases: ">=1.7"
    cases:
      - scenario: tool/annotations-listed
        fails:
          step: list
          outcome: result
          got:
            tools/local/annotations/idempotentHint: "false"
            tools/local/annotations/readOnlyHint: "false"
            tools/retries/annotations/readOnlyHint: "false"

  - reason: A field that a handler leaves out of a block is sent as empty text, and nothing refuses
      it.
    releases: ">=1.0"
    cases:
      - scenario: result/malformed-block
        fails:
          - {step: call first, outcome: result, got: {error: ""}}
          - {step: call second, outcome: result, got: {error: ""}}

  - reason: A kind of block is sent even in a revision that does not have it.
    releases: ">=1.0"
    cases:
      - scenario: result/newer-block-on-older-revision
        fails:
          step: call newer
          outcome: malformed
          got:
            well-formed/result/content/0/type:
              any-of:
                - "is not 'audio' or 'image' or 'resource' or 'text'"
                - "is not 'image' or 'resource' or 'text'"

  - reason: The server lists its tools sorted by name, and not in the order in which they were
      added.
    releases: ">=1.0"
    cases:
      - scenario: list/order-as-registered
        server: high-level
        fails:
          step: list
          outcome: result
          got:
            result/tools/0/name: '"Fig"'
            result/tools/1/name: '"Mango"'
            result/tools/3/name: '"cherry"'
            result/tools/6/name: '"pear"'
            result/tools/7/name: '"quince"'

  - reason: The server takes an empty cursor for none.
    releases: ">=1.0"
    cases:
      - scenario: paging/refused-cursor
        fails: {step: "list #2", outcome: result, got: {error: ""}}

  - reason: The stdio transport shares standard output with the program, so what a handler prints
      lands among the messages.
    releases: ">=1.0"
    cases:
      - scenario: stdio/printing-handler
        fails:
          step: call chatty
          outcome: malformed
          got:
            well-formed:
              any-of:
                - 'is not JSON in UTF-8 (Expecting value: line 1 column 1 (char 0)): "working..."'
                - 'is not JSON in UTF-8 (Expecting value: line 1 column 1 (char 0)): "working...{\"jsonrpc\":\"2.0\",\"id\":1002,\"result\":{\"_meta\":{\"io.model...'
                - 'is not JSON in UTF-8 (Expecting value: line 1 column 1 (char 0)): "working...{\"jsonrpc\":\"2.0\",\"id\":1002,\"result\":{\"content\":[{\"type\...'

  - reason: A handler's request for input is sent without a check that the client has the
      capability.
    releases: ">=1.7"
    cases:
      - scenario: mrtr/missing-capability-over-http
        fails: {step: "call deploy #2", outcome: result, got: {error: "", http/status: "200"}}
      - scenario: mrtr/server-heeds-capabilities
        fails:
          - {step: "call deploy #2", outcome: result, got: {error: ""}}
          - {step: "call deploy #3", outcome: result, got: {error: ""}}

  - reason: Elicit sends its request without a check that the client has the capability.
    releases: ">=1.0,<1.2"
    cases:
      - scenario: mrtr/handshake-era-heeds-capabilities
        fails:
          step: "call deploy #2"
          outcome: tool
          got:
            wire/server: '[{"jsonrpc": "2.0", "id": 1, "method": "elicitation/create", "params": {"message": "Go on?", "req...'

  - reason: A result that has a requestState but no inputRequests is sent as complete.
    releases: ">=1.7,<1.9.1"
    cases:
      - scenario: meta/server-names-itself-when-asking
        fails: {step: call slow, outcome: result, got: {result/resultType: '"complete"'}}
