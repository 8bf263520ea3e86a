# Deviations in output/, result/ and signature/.
format: 2
deviations:
  - reason: NaN and the infinities pass output validation and are then written as null, against the listed number schema.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3341
    cases:
      - scenario: output/not-finite
        releases: ">=1.10"
        server: high-level
        fails:
          step: call mean
          outcome: result
          got:
            any-of/1/conforms: '/mean: null is not of type "number"'
            any-of/1/error: ''
            any-of/2/conforms: '/mean: null is not of type "number"'
      - scenario: output/not-finite
        releases: ">=1.10,<2"
        fails:
          step: call mean
          outcome: result
          got:
            any-of/1/conforms: '/mean: null is not of type "number"'
            any-of/1/error: ''
            any-of/2/conforms: '/mean: null is not of type "number"'
      - scenario: signature/python/unfit-value
        releases: ">=1.10"
        rows: nan
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms: '/result: null is not of type "number"'
            any-of/1/error: ''
            any-of/2/conforms: '/result: null is not of type "number"'

  - reason: A RootModel of a list or a union is listed with an output schema whose root is not of type object.
    releases: ">=1.10,<2"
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

  - reason: A recursive return type is listed with only a $ref at the root of its output schema, and no type.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3337
    releases: ">=1.10,<1.29.1"
    cases:
      - scenario: output/recursive-output
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/tools/0/outputSchema/type: is missing
      - scenario: output/root-is-an-object
        rows: recursive
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/tools/0/outputSchema/type: is missing
      - scenario: signature/python/recursive
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/tools/0/outputSchema/type: is missing

  - reason: The text is made from the returned value and the structured content from the validated one, so they differ where pydantic converts ("5" and 5).
    releases: ">=1.10"
    cases:
      - scenario: output/text-agrees-after-conversion
        fails:
          step: call digits
          outcome: result
          got:
            any-of/1/error: ''
            any-of/2/result/content:
              any-of:
                - '[{"text": "{\"score\":\"5\"}", "type": "text"}]'
                - '[{"text": "{\n  \"score\": \"5\"\n}", "type": "text"}]'
                - '[{"type": "text", "text": "{\n  \"score\": \"5\"\n}"}]'

  - reason: A resource's URI is parsed as a URL and written out normalised, so https://example.test arrives with a slash added.
    releases: ">=1.10,<2"
    rows: uri-spelling
    cases:
      - scenario: result/blocks-unchanged
        fails:
          step: call show
          outcome: result
          got:
            result/content/0/uri: '"https://example.test/"'
            result/content/1/resource/uri: '"https://example.test/b"'

  - reason: The content types take any string as data, so an image whose data is not base64 is sent as it is.
    releases: ">=1.10"
    rows: not-base64
    cases:
      - scenario: result/malformed-block
        fails:
          step: call first
          outcome: malformed
          got:
            well-formed/result/content/0/data: is not base64

  - reason: A low-level handler cannot return a whole result, so it cannot attach _meta. A CallToolResult is taken for a list of blocks and the call fails.
    link: https://github.com/modelcontextprotocol/python-sdk/commit/1200ba0082e05daf81ff77f36d24afb5b1b2a424
    releases: ">=1.10,<1.19"
    cases:
      - scenario: result/meta-unchanged
        fails:
          - step: call receipt
            outcome: tool
            got:
              result: "20 validation errors for CallToolResult\\ncontent.0.TextContent\\n  Input should be a valid dictionary or instance of TextContent [type=model_type, input_value=('meta', {'example.test/trace': 't-7'}), input_type=tuple]\\n    For further information visit https://errors.pydantic.dev/.../v/model_type\\ncontent.0.ImageContent\\n  Input should be a valid dictionary or instance of ImageContent [type=model_type, input_value=('meta', {'example.test/trace': 't-7'}), input_type=tuple]\\n    For further information visit https://errors.pydantic.dev/.../v/model_type\\ncontent.0.AudioContent\\n  Input should be a valid dictionary or instance of AudioContent [type=model_type, input_value=('meta', {'example.test/trace': 't-7'}), input_type=tuple]\\n    For further information visit https://errors.pydantic.dev/.../v/model_type\\ncontent.0.ResourceLink\\n  Input should be a valid dictionary or instance of ResourceLink [type=model_type, input_value=('meta', {'example.test/trace': 't-7'}), input_type=tuple]\\n    For fur..."
          - step: call detailed
            outcome: tool
            got:
              result: "20 validation errors for CallToolResult\\ncontent.0.TextContent\\n  Input should be a valid dictionary or instance of TextContent [type=model_type, input_value=('meta', {'example.test/r...b'], 'next_hop': None}}), input_type=tuple]\\n    For further information visit https://errors.pydantic.dev/.../v/model_type\\ncontent.0.ImageContent\\n  Input should be a valid dictionary or instance of ImageContent [type=model_type, input_value=('meta', {'example.test/r...b'], 'next_hop': None}}), input_type=tuple]\\n    For further information visit https://errors.pydantic.dev/.../v/model_type\\ncontent.0.AudioContent\\n  Input should be a valid dictionary or instance of AudioContent [type=model_type, input_value=('meta', {'example.test/r...b'], 'next_hop': None}}), input_type=tuple]\\n    For further information visit https://errors.pydantic.dev/.../v/model_type\\ncontent.0.ResourceLink\\n  Input should be a valid dictionary or instance of ResourceLink [type=model_type, input_value=('meta', {'example.test/r...b']..."

  - reason: A handler's audio block or resource link is sent as it is, though the negotiated revision has no such kind of block.
    releases: ">=1.10"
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

  - reason: A lone surrogate in a result raises an exception in the stdio writer. The call is never answered, and the server stops serving.
    releases: ">=1.10"
    rows: lone-surrogate
    cases:
      - scenario: result/unencodable
        fails: {step: call odd, outcome: timeout, got: {in-time: ''}}

  - reason: A function whose annotations are strings (quoted, or under `from __future__ import annotations`) cannot be registered.
    releases: ">=1.10,<1.14.1"
    cases:
      - scenario: signature/python/arguments
        rows: postponed-annotations
        fails:
          step: connect
          outcome: refused
          got:
            serve: 'TypeError: issubclass() arg 1 must be a class'
      - scenario: signature/python/context
        rows: quoted
        fails:
          step: connect
          outcome: refused
          got:
            serve: 'TypeError: issubclass() arg 1 must be a class'

  - reason: A string given for a `str | None` parameter is first parsed as JSON, so the text "null" reaches the function as None.
    releases: ">=1.10,<2.4"
    rows: optional-text-that-is-json
    cases:
      - scenario: signature/python/arguments
        fails: {step: 'call typed #3', outcome: result, got: {result/content/0/text: '"[None]"'}}

  - reason: A positional-only parameter is accepted and listed, but is passed by keyword, so every valid call fails.
    releases: ">=1.10"
    rows: positional-only
    cases:
      - scenario: signature/python/arguments
        fails:
          step: 'call typed #3'
          outcome: tool
          got:
            handler/calls: '0'
            result:
              any-of:
                - Error executing tool typed
                - "Error executing tool typed: positional() got some positional-only arguments passed as keyword arguments: 'count'"

  - reason: A function with a parameter named model_dump cannot be registered, since parameters become the fields of a pydantic model.
    releases: ">=1.10,<1.12"
    rows: names-of-model-methods
    cases:
      - scenario: signature/python/arguments
        fails:
          step: connect
          outcome: refused
          got:
            serve: "ValueError: Field 'model_dump' conflicts with member <function BaseModel.model_dump at 0x...> of protected namespace 'model_dump'."

  - reason: A function with a parameter named model_config cannot be registered, since parameters become the fields of a pydantic model.
    releases: ">=1.10"
    rows: name-of-model-attribute
    cases:
      - scenario: signature/python/arguments
        fails:
          step: connect
          outcome: refused
          got:
            serve:
              any-of:
                - 'PydanticUserError: `model_config` cannot be used as a model field name. Use `model_config` for model configuration.'
                - "TypeError: 'FieldInfo' object is not iterable"

  - reason: A parameter of type `Context | None` is not recognised as the context. It is listed as an argument, and the function gets None.
    releases: ">=1.10,<1.14.1"
    rows: optional
    cases:
      - scenario: signature/python/context
        fails:
          - {step: list, outcome: result, got: {tools/typed/inputSchema/properties: '2'}}
          - step: call typed
            outcome: tool
            got:
              result: "Error executing tool typed: 'NoneType' object has no attribute 'request_id'"

  - reason: The output schema uses a field's alias and the result its name, so the server refuses its own result.
    releases: ">=1.10,<1.11"
    rows: generic-model-with-alias
    cases:
      - scenario: signature/python/results
        fails:
          step: call typed
          outcome: tool
          got:
            result: "Output validation error: 'SKU' is a required property"

  - reason: A NotRequired key that a returned TypedDict leaves out is filled in with null, against the listed schema. 1.x then refuses its own result, and 2.0 sends it.
    rows: typed-dict-with-key-left-out
    cases:
      - scenario: signature/python/results
        releases: ">=2.0,<2.1"
        fails:
          step: call typed
          outcome: result
          got:
            conforms: '/note: null is not of type "string"'
            result/structuredContent/note: 'null'
      - scenario: signature/python/results
        releases: ">=1.10,<2"
        fails:
          step: call typed
          outcome: tool
          got:
            result: "Output validation error: None is not of type 'string'"

  - reason: An instance of a plain annotated class gives structured content, but the text holds only its default repr, with its address in memory.
    releases: ">=1.10"
    rows: plain-class
    cases:
      - scenario: signature/python/results
        fails:
          step: call typed
          outcome: result
          got:
            result/content/0/text: '"<native_results.Plain object at 0x...>"'

  - reason: The output schema describes a model as it is read, not as it is written out. With a one-way alias, a computed or excluded field or a serializer, the server refuses its own result.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3100
    cases:
      - scenario: signature/python/serialization
        releases: ">=1.10,<2"
        rows: [validation-alias, computed-field, excluded-field, field-serializer]
        fails:
          step: call typed
          outcome: tool
          got:
            conforms: there was no successful result under an output schema
            succeeds:
              any-of:
                - "Output validation error: 'password' is a required property"
                - "Output validation error: 'weightGrams' is a required property"
                - "Output validation error: 2024 is not of type 'string'"
                - "Output validation error: Additional properties are not allowed ('area' was unexpected)"
      - scenario: signature/python/serialization
        releases: ">=1.11,<2"
        fails:
          step: call typed
          outcome: tool
          got:
            conforms: there was no successful result under an output schema
            succeeds:
              any-of:
                - "Output validation error: 'password' is a required property"
                - "Output validation error: 'weightGrams' is a required property"
                - "Output validation error: 'weight_g' is a required property"
                - "Output validation error: 2024 is not of type 'string'"
                - "Output validation error: Additional properties are not allowed ('area' was unexpected)"

  - reason: A return type of content blocks is taken for data, so every block is sent a second time in structuredContent.
    releases: ">=1.10,<2.1"
    rows: blocks
    cases:
      - scenario: signature/python/typed-content
        fails:
          step: call typed
          outcome: result
          got:
            result/structuredContent:
              any-of:
                - '{"result": [{"type": "text", "text": "a", "annotations": null, "_meta": null}]}'
                - '{"result": [{"type": "text", "text": "a", "annotations": null, "meta": null}]}'

  - reason: A function that returns list[Image] cannot be registered, since the SDK tries to make an output schema for its own helper.
    releases: ">=1.10,<2.1"
    rows: images
    cases:
      - scenario: signature/python/typed-content
        fails:
          step: connect
          outcome: refused
          got:
            serve:
              any-of:
                - "PydanticSchemaGenerationError: Unable to generate pydantic-core schema for <class 'mcp.server.fastmcp.utilities.types.Image'>. Set `arbitrary_types_allowed=True` in the model_config to ignore this error or implement `__get_pydantic_core_schema__` on your type to fully support it."
                - "PydanticSchemaGenerationError: Unable to generate pydantic-core schema for <class 'mcp.server.mcpserver.utilities.types.Image'>. Set `arbitrary_types_allowed=True` in the model_config to ignore this error or implement `__get_pydantic_core_schema__` on your type to fully support it."

  - reason: With pydantic 2.13, a return type that has no JSON Schema stops registration instead of falling back to text.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2435
    releases: ">=1.10,<1.27.1"
    rows: callable-field
    cases:
      - scenario: signature/python/unschemable
        fails:
          step: connect
          outcome: refused
          got:
            serve: 'PydanticInvalidForJsonSchema: Cannot generate a JsonSchema for core_schema.CallableSchema'

  - reason: A returned class that has no schema falls back to text, but a list of that class stops registration.
    releases: ">=1.10"
    rows: opaque-items
    cases:
      - scenario: signature/python/unschemable
        fails:
          step: connect
          outcome: refused
          got:
            serve: "PydanticSchemaGenerationError: Unable to generate pydantic-core schema for <class 'native_unschemable.Opaque'>. Set `arbitrary_types_allowed=True` in the model_config to ignore this error or implement `__get_pydantic_core_schema__` on your type to fully support it."

  - reason: A function cannot return a whole result. CallToolResult is taken for an ordinary model, so it is listed as the output schema and sent as the structured content of a success.
    releases: ">=1.10,<1.19"
    cases:
      - scenario: signature/python/whole-result
        releases: ">=1.11,<1.19"
        fails:
          - step: list
            outcome: result
            got:
              tools/receipt/outputSchema: '{"$defs": {"Annotations": {"additionalProperties": true, "properties": {"audience": {"anyOf": [{"items": {"enum": ["user", "assistant"], "type": "string"}, "type": "array"}, {"type": "null"}], "default": null, "title": "Audience"}, "priority": {"anyOf": [{"maximum": 1.0, "minimum": 0.0, "type": "number"}, {"type": "null"}], "default": null, "title": "Priority"}}, "title": "Annotations", "type": "object"}, "AudioContent": {"additionalProperties": true, "description": "Audio content for a message.", "properties": {"type": {"const": "audio", "title": "Type", "type": "string"}, "data": {"title"...'
              tools/stock/outputSchema:
                - 'the schema accepts {"content": []}'
                - 'the schema rejects {"count": 3}'
          - step: call receipt
            outcome: result
            got:
              result/structuredContent/_meta: 'null'
              result/structuredContent/content: '[]'
              result/structuredContent/isError: 'false'
              result/structuredContent/paid: absent
              result/structuredContent/structuredContent: '{"paid": true}'
          - step: call stock
            outcome: result
            got:
              result/content/0/text: '"{\n  \"_meta\": null,\n  \"content\": [\n    {\n      \"type\": \"text\",\n      \"text\": \"Three left\",\n      \"annotations\": null,\n      \"_meta\": null\n    }\n  ],\n  \"structuredContent\": {\n    \"count\": 3\n  },\n  \"isError\": false\n}"'
              result/structuredContent/_meta: 'null'
              result/structuredContent/content: '[{"type": "text", "text": "Three left", "annotations": null, "_meta": null}]'
              result/structuredContent/count: absent
              result/structuredContent/isError: 'false'
              result/structuredContent/structuredContent: '{"count": 3}'
          - {step: 'call stock #2', outcome: result, got: {error: ''}}
      - scenario: signature/python/whole-result
        releases: ">=1.10,<1.11"
        fails:
          - step: list
            outcome: result
            got:
              tools/receipt/outputSchema: '{"$defs": {"Annotations": {"additionalProperties": true, "properties": {"audience": {"anyOf": [{"items": {"enum": ["user", "assistant"], "type": "string"}, "type": "array"}, {"type": "null"}], "default": null, "title": "Audience"}, "priority": {"anyOf": [{"maximum": 1.0, "minimum": 0.0, "type": "number"}, {"type": "null"}], "default": null, "title": "Priority"}}, "title": "Annotations", "type": "object"}, "AudioContent": {"additionalProperties": true, "description": "Audio content for a message.", "properties": {"type": {"const": "audio", "title": "Type", "type": "string"}, "data": {"title"...'
              tools/stock/outputSchema:
                - 'the schema accepts {"content": []}'
                - 'the schema rejects {"count": 3}'
          - step: call receipt
            outcome: result
            got:
              result/structuredContent/content: '[]'
              result/structuredContent/isError: 'false'
              result/structuredContent/meta: 'null'
              result/structuredContent/paid: absent
              result/structuredContent/structuredContent: '{"paid": true}'
          - step: call stock
            outcome: result
            got:
              result/content/0/text: '"{\n  \"_meta\": null,\n  \"content\": [\n    {\n      \"type\": \"text\",\n      \"text\": \"Three left\",\n      \"annotations\": null,\n      \"_meta\": null\n    }\n  ],\n  \"structuredContent\": {\n    \"count\": 3\n  },\n  \"isError\": false\n}"'
              result/structuredContent/content: '[{"type": "text", "text": "Three left", "annotations": null, "meta": null}]'
              result/structuredContent/count: absent
              result/structuredContent/isError: 'false'
              result/structuredContent/meta: 'null'
              result/structuredContent/structuredContent: '{"count": 3}'
          - {step: 'call stock #2', outcome: result, got: {error: ''}}

  - reason: A returned list becomes one text block for each item, so no block holds the structured result as JSON.
    releases: ">=1.10"
    cases:
      - scenario: signature/python/wrapped-text
        fails:
          step: call rows
          outcome: result
          got:
            result/content:
              any-of:
                - '[{"text": "{\"id\":2}", "type": "text"}, {"text": "{\"id\":1}", "type": "text"}]'
                - '[{"text": "{\n  \"id\": 2\n}", "type": "text"}, {"text": "{\n  \"id\": 1\n}", "type": "text"}]'
                - '[{"type": "text", "text": "{\n  \"id\": 2\n}"}, {"type": "text", "text": "{\n  \"id\": 1\n}"}]'

  - reason: A parameter with Field(alias=...) is listed under its alias, but the function is called with the alias as the keyword, so every valid call fails.
    releases: ">=1.12"
    rows: alias
    cases:
      - scenario: signature/python/arguments
        fails:
          step: 'call typed #3'
          outcome: tool
          got:
            handler/calls: '0'
            result:
              any-of:
                - Error executing tool typed
                - "Error executing tool typed: aliased() got an unexpected keyword argument 'from'"

  - reason: The low-level server checks a returned dict against the output schema, but sends a returned CallToolResult unchecked.
    releases: ">=1.19,<2"
    rows: whole-result
    cases:
      - scenario: output/enforced-at-low-level
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms: '/score: 101 is greater than the maximum of 100'
            any-of/1/error: ''
            any-of/2/conforms: '/score: 101 is greater than the maximum of 100'

  - reason: The structured content of a returned CallToolResult is checked by pydantic, which converts "5" to 5, and is then sent unconverted, against the listed schema.
    releases: ">=1.19"
    rows: digits-for-a-number
    cases:
      - scenario: output/enforced-on-whole-result
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms: '/score: "5" is not of type "integer"'
            any-of/1/error: ''
            any-of/2/conforms: '/score: "5" is not of type "integer"'

  - reason: A returned error result is held against the success type, and its message is replaced by pydantic's.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2466
    releases: ">=1.19,<2.1"
    cases:
      - scenario: output/failure-is-exempt
        server: high-level
        fails:
          step: call detailed
          outcome: tool
          got:
            error/message: "\"Error executing tool detailed: 1 validation error for Root\\nscore\\n  Field required [type=missing, input_value={'reason': 'offline'}, input_type=dict]\\n    For further information visit https://errors.pydantic.dev/.../v/missing\""
            error/result/structuredContent: absent
      - scenario: signature/python/whole-result
        fails:
          step: 'call stock #2'
          outcome: tool
          got:
            error/message: '"Error executing tool stock: 1 validation error for Stock\n  Input should be a valid dictionary or instance of Stock [type=model_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/.../v/model_type"'

  - reason: Results are written with exclude_none, so a structured result of null is left out of the response, and the success has no structuredContent though the tool lists an output schema.
    releases: ">=2.0"
    cases:
      - scenario: output/any-root
        rows: string-or-null
        fails:
          step: call second
          outcome: result
          got:
            conforms: the result has no structuredContent
            result/structuredContent: absent
      - scenario: output/any-root-enforced
        fails:
          step: call nullable
          outcome: result
          got:
            any-of/1/conforms: the result has no structuredContent
            any-of/1/error: ''
            any-of/2/conforms: the result has no structuredContent

  - reason: The low-level server does not check results against the output schema that it lists; that is left to the handler.
    releases: ">=2.0"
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
    releases: ">=2.0"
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

  - reason: A RootModel of a list or a union gives an output schema whose root is not of type object, and before 2026-07-28 the whole tools/list then fails with -32603. So does a call that returns the list.
    releases: ">=2.0,<2.4"
    cases:
      - scenario: output/object-root-before-2026
        rows: union-of-objects
        fails:
          - {step: list, outcome: protocol -32603, got: {tools: Handler returned an invalid result}}
          - step: call typed
            outcome: protocol -32603
            got:
              conforms/listing: 'the tools could not be listed: protocol -32603 Handler returned an invalid result'
      - scenario: output/object-root-before-2026
        rows: array
        fails:
          - {step: list, outcome: protocol -32603, got: {tools: Handler returned an invalid result}}
          - {step: call typed, outcome: protocol -32603, got: {result: Handler returned an invalid result}}

  - reason: A recursive return type gives an output schema with only a $ref at its root, and before 2026-07-28 the whole tools/list then fails with -32603.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3337
    releases: ">=2.0,<2.1"
    cases:
      - scenario: output/recursive-output
        fails:
          - {step: list, outcome: protocol -32603, got: {tools: Handler returned an invalid result}}
          - step: call tree
            outcome: protocol -32603
            got:
              conforms/listing: 'the tools could not be listed: protocol -32603 Handler returned an invalid result'
      - scenario: signature/python/recursive
        revisions: ['2025-06-18', '2025-11-25']
        fails:
          - {step: list, outcome: protocol -32603, got: {tools: Handler returned an invalid result}}
          - step: call team
            outcome: protocol -32603
            got:
              conforms/listing: 'the tools could not be listed: protocol -32603 Handler returned an invalid result'

  - reason: The output schema describes a model as it is read, not as it is written out. With a one-way alias, a computed or excluded field or a serializer, the result is sent as a success and does not fit it.
    link: https://github.com/modelcontextprotocol/python-sdk/issues/3100
    releases: ">=2.0"
    cases:
      - scenario: signature/python/serialization
        fails:
          step: call typed
          outcome: result
          got:
            conforms:
              any-of:
                - '/area: no value is allowed here'
                - '/day: 2024 is not of type "string"'
                - the required property "password" is missing
                - the required property "weightGrams" is missing
                - the required property "weight_g" is missing
      - scenario: signature/python/unfit-value
        rows: [serialization-alias, validation-alias, computed-field, excluded-field, field-serializer]
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms:
              any-of:
                - '/area: no value is allowed here'
                - '/day: 2024 is not of type "string"'
                - the required property "password" is missing
                - the required property "weightGrams" is missing
                - the required property "weight_g" is missing
            any-of/1/error: ''
            any-of/2/conforms:
              any-of:
                - '/area: no value is allowed here'
                - '/day: 2024 is not of type "string"'
                - the required property "password" is missing
                - the required property "weightGrams" is missing
                - the required property "weight_g" is missing

  - reason: A returned model instance is trusted without a check, so a field that was assigned a value of the wrong type is sent, against the listed schema.
    releases: ">=2.0"
    rows: altered-model
    cases:
      - scenario: signature/python/unfit-value
        fails:
          step: call bad
          outcome: result
          got:
            any-of/1/conforms: '/count: "many" is not of type "integer"'
            any-of/1/error: ''
            any-of/2/conforms: '/count: "many" is not of type "integer"'
