# Deviations in discovery/, paging/, cache/, change/, listen/, validation/ and interop/.
format: 2
deviations:
  - reason: The client refuses a listing with no ttlMs from a server of 2026-07-28, instead of reading it as 0.
    releases: ">=2.0"
    rows: absent
    cases:
      - scenario: cache/stale-on-arrival
        fails:
          - step: list
            outcome: client
            got:
              result: "1 validation error for ListToolsResult\\nttlMs\\n  Field required [type=missing, input_value={'resultType': 'complete'...'cacheScope': 'private'}, input_type=dict]\\n    For further information visit https://errors.pydantic.dev/.../v/missing"
          - step: 'list #2'
            outcome: client
            got:
              result: "1 validation error for ListToolsResult\\nttlMs\\n  Field required [type=missing, input_value={'resultType': 'complete'...'cacheScope': 'private'}, input_type=dict]\\n    For further information visit https://errors.pydantic.dev/.../v/missing"

  - reason: The client goes on applying the old output schema after a change is announced, until its caller lists again.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2441
    releases: ">=1.10"
    client: sdk
    cases:
      - scenario: change/announced-only
        rows: fits-new-only
        fails:
          step: call gauge
          outcome: client
          got:
            any-of/1/result: "Invalid structured content returned by tool gauge: 'high' is not of type 'integer'\\n\\nFailed validating 'type' in schema['properties']['n']:\\n    {'type': 'integer'}\\n\\nOn instance['n']:\\n    'high'"
            any-of/2/handler/calls: '2'
      - scenario: change/announced-only
        rows: fits-old-only
        fails: {step: call gauge, outcome: result, got: {error: ''}}

  - reason: The client keeps applying the output schema of a tool that the latest listing no longer has.
    releases: ">=1.10,<2"
    client: sdk
    cases:
      - scenario: change/removed-tool
        fails:
          step: call gauge
          outcome: client
          got:
            any-of/1/result: "Invalid structured content returned by tool gauge: 'high' is not of type 'integer'\\n\\nFailed validating 'type' in schema['properties']['n']:\\n    {'type': 'integer'}\\n\\nOn instance['n']:\\n    'high'"
            any-of/2/sent: '["tools/call"]'

  - reason: The high-level server advertises listChanged, but add_tool and remove_tool tell no subscriber; the application has to announce the change itself.
    releases: ">=2.0"
    revisions: 2026-07-28
    cases:
      - scenario: change/server-announces
        fails:
          step: 'list #2'
          outcome: result
          got:
            history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"cacheScope": "private", "capabilities": {"prompts": {...'

  - reason: With a name listed twice, the client applies only the last of the two output schemas.
    releases: ">=1.10"
    client: sdk
    cases:
      - scenario: discovery/duplicate-names
        fails: {step: 'call twin #2', outcome: result, got: {error: ''}}

  - reason: The high-level server ignores the cursor, and answers one that it never gave out with the whole list.
    releases: ">=1.10"
    cases:
      - scenario: paging/invalid-cursor
        fails: {step: 'list #4', outcome: result, got: {error: ''}}

  - reason: When the client looks up an output schema by itself it reads only the first page, and returns the result of a later tool unchecked.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2441
    releases: ">=1.10"
    client: sdk
    cases:
      - scenario: paging/unlisted-page-checked
        fails: {step: call second, outcome: result, got: {error: ''}}

  - reason: The client takes structured content of null for missing, though the schema allows it.
    releases: ">=2.0,<2.3"
    rows: "null"
    cases:
      - scenario: validation/any-root
        fails:
          step: 'call value #2'
          outcome: client
          got:
            result: Tool value has an output schema but did not return structured content

  - reason: The client parses a resource's URI as a URL, and hands its caller the respelled form.
    releases: ">=1.10,<2"
    rows: uris
    cases:
      - scenario: validation/content-intact
        fails:
          step: call show
          outcome: result
          got:
            result/content/0/uri: '"https://example.com/"'
            result/content/1/resource/uri: '"https://example.com/b"'

  - reason: The client sets no bound on validation, so a small schema whose references fan out stalls it.
    releases: ">=2.0"
    rows: exponential
    client: sdk
    cases:
      - scenario: validation/costly-schema
        fails: {step: call costly, outcome: timeout, got: {in-time: ''}}

  - reason: 'The client reads a pattern with Python''s re, not as ECMA-262: $ matches before a final newline, \d takes any script''s digits, and \p is an error.'
    releases: ">=1.23"
    cases:
      - scenario: validation/fine-points
        rows: pattern-property
        fails:
          step: call echo
          outcome: client
          got:
            succeeds: "Invalid schema for tool echo: '^\\\\p{L}$' is not a 'regex'\\n\\nFailed validating 'format' in metaschema['allOf'][1]['properties']['properties']['additionalProperties']['$dynamicRef']['allOf'][3]['properties']['pattern']:\\n    {'type': 'string', 'format': 'regex'}\\n\\nOn schema['properties']['value']['pattern']:\\n    '^\\\\p{L}$'"
      - scenario: validation/fine-points
        rows: [pattern-end, pattern-digit]
        fails: {step: call echo, outcome: result, got: {error: ''}}

  - reason: The client fetches the URL in an output schema's $ref when it checks a result.
    releases: [">=1.10,<1.30", ">=2.0,<2.2"]
    client: sdk
    cases:
      - scenario: validation/remote-ref-not-fetched
        fails: {step: call gauge, outcome: result, got: {fetches: '1'}}

  - reason: The client reads a schema of an unknown dialect as 2020-12, instead of saying that it does not support it.
    releases: ">=1.23"
    client: sdk
    cases:
      - scenario: validation/unknown-dialect
        fails: {step: call foreign, outcome: result, got: {error: ''}}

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
