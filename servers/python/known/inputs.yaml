# Deviations in articles/, list/, tool/, input/, error/ and schema/.
format: 2
deviations:
  - reason: The high-level server sends the text of an unexpected exception to the caller.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/698
    releases: ">=1.10,<2.1"
    cases:
      - scenario: articles/owner-crash
        fails:
          step: 'call lookup_service_owner #3'
          outcome: tool
          got:
            no-leak:
              - the server sent "/srv/catalog"
              - the server sent "CANARY-2290"
              - the server sent "SELECT team"
      - scenario: error/crash-stays-private
        fails: {step: call report, outcome: tool, got: {no-leak: the server sent "CANARY-7731"}}
      - scenario: error/every-exception-private
        fails:
          - {step: call built_in, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call later, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call validation, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call unusual, outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: call checking, outcome: tool, got: {no-leak: the server sent "CANARY"}}

  - reason: The error for invalid arguments quotes the values that were sent.
    releases: ">=1.10,<2.4"
    cases:
      - scenario: error/arguments-not-echoed
        fails:
          - {step: 'call log_in #2', outcome: tool, got: {no-leak: the server sent "CANARY"}}
          - {step: 'call log_in #3', outcome: tool, got: {no-leak: the server sent "CANARY"}}

  - reason: The error for invalid output quotes the value that was withheld.
    releases: ">=1.10,<2.1"
    cases:
      - scenario: error/invalid-output-stays-private
        fails: {step: 'call balance #2', outcome: tool, got: {no-leak: the server sent "CANARY-5150"}}

  - reason: On a connection that began with initialize, a low-level handler's exception is answered with the error code 0 and the exception's text.
    releases: ">=2.0,<2.4"
    revisions: [2024-11-05, 2025-03-26, 2025-06-18, 2025-11-25]
    cases:
      - scenario: error/low-level-crash
        fails:
          step: call report
          outcome: protocol 0
          got:
            any-of/1/error/code: '0'
            any-of/2/error: cannot log in with CANARY-7731
            no-leak: the server sent "CANARY-7731"

  - reason: The low-level server sends the text of an unexpected exception to the caller.
    releases: ">=1.10,<2"
    cases:
      - scenario: error/low-level-crash
        fails: {step: call report, outcome: tool, got: {no-leak: the server sent "CANARY-7731"}}

  - reason: A protocol error that a handler raises is turned into an error result, which has no code or data.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/2770
    releases: ">=1.10,<2"
    cases:
      - scenario: error/raised-protocol-error
        fails:
          - step: call busy
            outcome: tool
            got:
              error:
                any-of:
                  - 'Error executing tool busy: busy'
                  - busy
          - step: call detailed
            outcome: tool
            got:
              error:
                any-of:
                  - 'Error executing tool detailed: no such region'
                  - no such region
          - step: call falsy
            outcome: tool
            got:
              error:
                any-of:
                  - 'Error executing tool falsy: none left'
                  - none left

  - reason: A call to a tool that does not exist gives an error result, not the protocol error -32602.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/1872
    releases: ">=1.10"
    cases:
      - scenario: error/unknown-tool
        rows: absent
        fails: {step: call absent, outcome: tool, got: {error: 'Unknown tool: absent'}}
      - scenario: error/unknown-tool
        rows: inherited-member
        fails: {step: call toString, outcome: tool, got: {error: 'Unknown tool: toString'}}

  - reason: A typed function has no way to close its input. The listed schema allows further arguments, and they are dropped in silence.
    releases: ">=1.10"
    cases:
      - scenario: input/closed-schema-listed
        fails:
          step: list
          outcome: result
          got:
            tools/close/inputSchema: 'the schema accepts {"id": 1, "force": true}'
      - scenario: input/undeclared-argument
        server: high-level
        fails: {step: call lookup_service_owner, outcome: result, got: {error: '', handler/calls: '1'}}

  - reason: Where a parameter takes a string, an array or an object, a string whose text is a JSON object or array is decoded before it reaches the handler. The text "null" is decoded too, and then refused.
    releases: ">=1.10"
    rows: union
    cases:
      - scenario: input/json-text-stays-text
        fails:
          - {step: 'call note #4', outcome: result, got: {handler/arguments/body: '{"a": 1}'}}
          - {step: 'call note #5', outcome: result, got: {handler/arguments/body: '[1, 2]'}}
          - step: 'call note #6'
            outcome: tool
            got:
              handler/arguments/body: '[1, 2]'
              succeeds:
                any-of:
                  - 'Error executing tool note: 3 validation errors for noteArguments\nbody.str\n  Input should be a valid string [type=string_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/.../v/string_type\nbody.list[any]\n  Input should be a valid list [type=list_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/.../v/list_type\nbody.dict[str,any]\n  Input should be a valid dictionary [type=dict_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/.../v/dict_type'
                  - 'Error executing tool note: 3 validation errors for noteArguments\nbody.str\n  Input should be a valid string [type=string_type]\n    For further information visit https://errors.pydantic.dev/.../v/string_type\nbody.list[any]\n  Input should be a valid list [type=list_type]\n    For further information visit https://errors.pydantic.dev/.../v/list_type\nbody.dict[str,any]\n  Input should be a valid dictionary [type=dict_type]\n    For further information visit https://errors.pydantic.dev/.../v/dict_type'

  - reason: Where a parameter is `str | None`, a string whose text is a JSON object or array is decoded and then refused as not a string. The text "null" reaches the handler as None.
    releases: ">=1.10,<2.4"
    rows: nullable
    cases:
      - scenario: input/json-text-stays-text
        fails:
          - step: 'call note #4'
            outcome: tool
            got:
              handler/arguments/body: '"true"'
              succeeds: "Error executing tool note: 1 validation error for noteArguments\\nbody\\n  Input should be a valid string [type=string_type, input_value={'a': 1}, input_type=dict]\\n    For further information visit https://errors.pydantic.dev/.../v/string_type"
          - step: 'call note #5'
            outcome: tool
            got:
              handler/arguments/body: '"true"'
              succeeds: 'Error executing tool note: 1 validation error for noteArguments\nbody\n  Input should be a valid string [type=string_type, input_value=[1, 2], input_type=list]\n    For further information visit https://errors.pydantic.dev/.../v/string_type'
          - {step: 'call note #6', outcome: result, got: {handler/arguments/body: 'null'}}

  - reason: A string whose text is a JSON object, an array or null is decoded and then refused as not a string.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/1112
    releases: ">=1.10,<1.12"
    rows: [string, constrained]
    cases:
      - scenario: input/json-text-stays-text
        fails:
          - step: 'call note #4'
            outcome: tool
            got:
              handler/arguments/body: '"true"'
              succeeds: "Error executing tool note: 1 validation error for noteArguments\\nbody\\n  Input should be a valid string [type=string_type, input_value={'a': 1}, input_type=dict]\\n    For further information visit https://errors.pydantic.dev/.../v/string_type"
          - step: 'call note #5'
            outcome: tool
            got:
              handler/arguments/body: '"true"'
              succeeds: 'Error executing tool note: 1 validation error for noteArguments\nbody\n  Input should be a valid string [type=string_type, input_value=[1, 2], input_type=list]\n    For further information visit https://errors.pydantic.dev/.../v/string_type'
          - step: 'call note #6'
            outcome: tool
            got:
              handler/arguments/body: '"true"'
              succeeds: 'Error executing tool note: 1 validation error for noteArguments\nbody\n  Input should be a valid string [type=string_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/.../v/string_type'

  - reason: The low-level server does not check arguments against the input schema; that is left to the handler.
    releases: ">=2.0"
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

  - reason: The low-level server reads `pattern` with Python's `re`, where `$` also matches before a final line break.
    releases: ">=1.10,<2"
    cases:
      - scenario: input/low-level-validates
        fails: {step: 'call scale #8', outcome: result, got: {error: '', handler/calls: '2'}}

  - reason: The high-level server converts arguments that its listed schema rejects, such as "5" or true for an integer and JSON text for an array.
    releases: ">=1.10"
    rows: [digits-for-integer, boolean-for-integer, nan-for-number, word-for-boolean, json-for-array]
    cases:
      - scenario: input/no-coercion
        fails: {step: 'call typed #2', outcome: result, got: {error: '', handler/calls: '2'}}

  - reason: A function with a parameter named like a method of pydantic's BaseModel, such as `model_dump`, cannot be registered.
    releases: ">=1.10,<1.12"
    rows: library-words
    cases:
      - scenario: input/parameter-names
        fails:
          step: connect
          outcome: refused
          got:
            serve: "ValueError: Field 'model_dump' conflicts with member <function BaseModel.model_dump at 0x...> of protected namespace 'model_dump'."

  - reason: A dict whose keys must match a pattern is listed with patternProperties alone, so the schema accepts keys that the server refuses.
    releases: ">=1.10"
    rows: property-names
    cases:
      - scenario: schema/keywords
        fails:
          step: list
          outcome: result
          got:
            tools/take/inputSchema:
              - 'the schema accepts {"value": {"A": 0}}'
              - 'the schema accepts {"value": {"a": 0, "": 0}}'

  - reason: The low-level server fetches a network `$ref` in an input schema when it checks a call's arguments.
    releases: ">=1.10,<2"
    cases:
      - scenario: schema/server-network-ref
        fails:
          step: call remote
          outcome: result
          got:
            any-of/1/fetches: '1'
            any-of/2/error: ''
            any-of/2/fetches: '1'

  - reason: The low-level server checks arguments under 2020-12 when it does not know the declared dialect, and reports no error.
    releases: ">=1.23,<2"
    cases:
      - scenario: schema/server-unknown-dialect
        fails:
          step: call foreign
          outcome: result
          got:
            any-of/1/error: ''
            any-of/1/handler/calls: '1'
            any-of/2/handler/calls: '1'
