# Deviations in discovery/, paging/, cache/, change/, listen/, validation/ and interop/.
format: 1
deviations:
  - reason: The client keeps its stored listing after the server has refused one of that listing's cursors.
    typescript: ">=2.0"
    cases:
      - scenario: cache/cursor-goes-bad
        fails: {step: 7, outcome: result, checks: [result/tools]}

  - reason: While the first page is fresh, the client reuses the later pages too, even one with a ttlMs of
      0.
    typescript: ">=2.0"
    cases:
      - scenario: cache/page-lifetimes
        fails: {step: 6, outcome: result, checks: [tools/second/description]}

  - reason: The client refuses a listing with no ttlMs from a server of 2026-07-28, instead of reading it as 0.
    python: ">=2.0"
    rows: absent
    cases:
      - scenario: cache/stale-on-arrival
        fails: {step: 3, outcome: client, checks: [result]}

  - reason: The client refuses a listing with a missing or negative ttlMs from a server of 2026-07-28, instead
      of reading it as 0.
    typescript: ">=2.0"
    rows: [absent, negative]
    cases:
      - scenario: cache/stale-on-arrival
        fails: {step: 3, outcome: client, checks: [result]}

  - reason: The client never looks up an output schema by itself, so it returns unchecked the result of a
      tool that its caller has not listed.
    cases:
      - scenario: change/added-tool
        typescript: ">=1.13"
        fails: {step: 5, outcome: result, checks: [error]}
      - scenario: discovery/call-before-list
        typescript: ">=1.13"
        fails: {step: 3, outcome: result, checks: [error]}
      - scenario: discovery/concurrent-first-calls
        typescript: ">=1.13"
        fails: {step: 8, outcome: result, checks: [error]}
      - scenario: discovery/first-call
        typescript: ">=1.13"
        fails: {step: 3, outcome: result, checks: [error]}
      - scenario: discovery/listing-fails
        typescript: ">=1.13"
        fails: {step: 3, outcome: result, checks: [error]}
      - scenario: paging/unlisted-page-checked
        typescript: ">=1.13"
        rows: never-listed
        fails: {step: 5, outcome: result, checks: [error]}
      - scenario: paging/unlisted-page-checked
        typescript: ">=1.13,<2"
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: The client goes on applying the old output schema after a change is announced, until its caller
      lists again.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2441
    python: ">=1.10"
    client: sdk
    cases:
      - scenario: change/announced-only
        rows: fits-new-only
        fails: {step: 6, outcome: client, checks: [any-of/1/result, any-of/2/handler/calls]}
      - scenario: change/announced-only
        rows: fits-old-only
        fails: {step: 6, outcome: result, checks: [error]}

  - reason: The client goes on applying the old output schema after a change is announced, until its caller
      lists again.
    typescript: ">=1.13,<2"
    cases:
      - scenario: change/announced-only
        rows: fits-new-only
        fails: {step: 6, outcome: client, checks: [any-of/1/result, any-of/2/handler/calls]}
      - scenario: change/announced-only
        rows: fits-old-only
        fails: {step: 6, outcome: result, checks: [error]}

  - reason: After a change is announced, the client checks no tool's results until its caller lists again.
    typescript: ">=2.0"
    cases:
      - scenario: change/announced-only
        rows: fits-old-only
        fails: {step: 6, outcome: result, checks: [error]}
      - scenario: change/announced-only
        rows: fits-new-only
        fails: {step: 8, outcome: result, checks: [error]}
      - scenario: change/checks-go-on
        fails: {step: 6, outcome: result, checks: [error]}

  - reason: The client drops keywords such as $schema and $defs from the root of a listed schema, so references
      to $defs no longer resolve.
    typescript: ">=1.22,<1.23.1"
    cases:
      - scenario: change/lookalike-schemas
        rows: one-to-true
        fails: {step: 2, outcome: client, checks: [succeeds]}
      - scenario: discovery/definitions-intact
        fails: {step: 3, outcome: result, checks: ["result/tools/0/inputSchema/$schema"]}
      - scenario: validation/composition
        fails: {step: 2, outcome: client, checks: [succeeds]}

  - reason: The client reuses the first schema that it compiled under an $id for every later schema with that
      $id.
    typescript: [">=1.13,<1.22", ">=1.23"]
    cases:
      - scenario: change/lookalike-schemas
        rows: same-id
        fails: {step: 7, outcome: result, checks: [error]}
      - scenario: discovery/shared-id
        fails: {step: 7, outcome: result, checks: [error]}

  - reason: The client keeps applying the output schema of a tool that the latest listing no longer has.
    python: ">=1.10,<2"
    client: sdk
    cases:
      - scenario: change/removed-tool
        fails: {step: 11, outcome: client, checks: [any-of/1/result, any-of/2/sent]}

  - reason: The high-level server advertises listChanged, but add_tool and remove_tool tell no subscriber;
      the application has to announce the change itself.
    python: ">=2.0"
    revisions: 2026-07-28
    cases:
      - scenario: change/server-announces
        fails: {step: 8, outcome: result, checks: [history/server]}

  - reason: A registered tool's update() ignores a new outputSchema.
    typescript: ">=1.13,<1.25.3"
    cases:
      - scenario: change/server-applies
        fails: {step: 11, outcome: result, checks: [tools/gauge/outputSchema]}

  - reason: An output schema that does not compile makes listTools throw, and leaves that tool and those listed
      after it unchecked.
    typescript: ">=1.21,<2"
    cases:
      - scenario: discovery/broken-neighbour
        fails: {step: 9, outcome: result, checks: [error]}
      - scenario: discovery/broken-schema
        fails: {step: 7, outcome: result, checks: [error]}

  - reason: The client ignores an output schema that does not compile, and returns that tool's results unchecked.
    typescript: ">=1.13,<1.21"
    cases:
      - scenario: discovery/broken-schema
        fails: {step: 7, outcome: result, checks: [error]}

  - reason: With a name listed twice, the client applies only the last of the two output schemas.
    python: ">=1.10"
    typescript: ">=1.13"
    client: sdk
    cases:
      - scenario: discovery/duplicate-names
        fails: {step: 8, outcome: result, checks: [error]}

  - reason: The client drops an icon's theme.
    typescript: ">=1.24,<1.25.3"
    cases:
      - scenario: discovery/icons-intact
        fails: {step: 3, outcome: result, checks: [tools/drawn/icons/0/theme]}

  - reason: The SDK drops the annotations of content blocks.
    typescript: ">=1.22,<1.24.3"
    cases:
      - scenario: interop/content
        fails: {step: 3, outcome: result, checks: [result/content/0/annotations]}
      - scenario: validation/content-intact
        rows: audio
        fails: {step: 3, outcome: result, checks: [result/content/0/annotations]}
      - scenario: validation/content-intact
        rows: text-and-images
        fails: {step: 3, outcome: result, checks: [result/content/1/annotations]}

  - reason: The high-level server demands structured content of an error result too, and replaces the tool's
      message with a protocol error.
    typescript: ">=1.13,<1.13.3"
    server: high-level
    cases:
      - scenario: interop/failures
        fails: {step: 4, outcome: protocol -32602, checks: [error]}

  - reason: Each page of a listing replaces the output schemas that the client took from the other pages.
    link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2249
    typescript: ">=1.13,<2"
    cases:
      - scenario: paging/first-page-again
        fails: {step: 6, outcome: result, checks: [error]}
      - scenario: paging/listed-pages-checked
        fails: {step: 9, outcome: result, checks: [error]}

  - reason: The high-level server ignores the cursor, and answers one that it never gave out with the whole
      list.
    python: ">=1.10"
    typescript: ">=1.13"
    cases:
      - scenario: paging/invalid-cursor
        fails: {step: 9, outcome: result, checks: [error]}

  - reason: When the client looks up an output schema by itself it reads only the first page, and returns
      the result of a later tool unchecked.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/2441
    python: ">=1.10"
    client: sdk
    cases:
      - scenario: paging/unlisted-page-checked
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: An unknown format stops an output schema from compiling. The client ignores that, and returns
      the tool's results unchecked.
    typescript: ">=1.13,<1.21"
    cases:
      - scenario: validation/annotations-change-nothing
        fails: {step: 6, outcome: result, checks: [error]}

  - reason: The client takes structured content of null for missing, though the schema allows it.
    python: ">=2.0,<2.3"
    rows: "null"
    cases:
      - scenario: validation/any-root
        fails: {step: 6, outcome: client, checks: [result]}

  - reason: The client parses a resource's URI as a URL, and hands its caller the respelled form.
    python: ">=1.10,<2"
    rows: uris
    cases:
      - scenario: validation/content-intact
        fails: {step: 3, outcome: result, checks: [result/content/0/uri]}

  - reason: The client drops a resource link's size.
    typescript: ">=1.22,<1.29"
    rows: links-and-meta
    cases:
      - scenario: validation/content-intact
        fails: {step: 3, outcome: result, checks: [result/content/1/size]}

  - reason: The client sets no bound on validation, so a small schema whose references fan out stalls it.
    python: ">=2.0"
    typescript: ">=2.0"
    rows: exponential
    client: sdk
    cases:
      - scenario: validation/costly-schema
        fails: {step: 4, outcome: timeout, checks: [in-time]}

  - reason: The client reads every output schema as draft-07, whatever dialect it declares or defaults to.
    typescript: ">=1.24,<2"
    cases:
      - scenario: validation/declared-2020-12
        fails: {step: 5, outcome: result, checks: [error]}
      - scenario: validation/default-dialect
        rows: contains-bounds
        fails: {step: 3, outcome: client, checks: [succeeds]}
      - scenario: validation/default-dialect
        rows: [prefixItems, unevaluatedItems, unevaluatedProperties, dependentRequired,
               dependentSchemas]
        fails: {step: 5, outcome: result, checks: [error]}
      - scenario: validation/older-dialects
        rows: draft-04
        fails: {step: 3, outcome: client, checks: [any-of/1/tools, any-of/2/error/message]}
      - scenario: validation/older-dialects
        rows: 2019-09
        fails: {step: 5, outcome: result, checks: [error]}
      - scenario: validation/unknown-dialect
        fails: {step: 7, outcome: result, checks: [error]}
      - scenario: validation/valid-under-2020-12
        fails: {step: 4, outcome: client, checks: [result]}

  - reason: The client holds the structured details of an error result to the output schema, and the tool's
      message is lost.
    link: https://github.com/modelcontextprotocol/typescript-sdk/issues/1943
    typescript: ">=1.13,<2"
    cases:
      - scenario: validation/error-results
        fails: {step: 8, outcome: client, checks: [error]}

  - reason: 'The client reads a pattern with Python''s re, not as ECMA-262: $ matches before a final newline,
      \d takes any script''s digits, and \p is an error.'
    python: ">=1.23"
    cases:
      - scenario: validation/fine-points
        rows: pattern-property
        fails: {step: 3, outcome: client, checks: [succeeds]}
      - scenario: validation/fine-points
        rows: [pattern-end, pattern-digit]
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: The client asserts format, which in 2020-12 is only an annotation by default.
    typescript: ">=1.24"
    rows: format-is-a-note
    cases:
      - scenario: validation/fine-points
        fails: {step: 3, outcome: client, checks: [succeeds]}

  - reason: The client counts a property that every JavaScript object inherits, such as constructor, as present.
    typescript: ">=1.24"
    rows: inherited-name
    cases:
      - scenario: validation/fine-points
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: The client honours OpenAPI's nullable, which is no JSON Schema keyword, and lets null past a type.
    typescript: ">=1.24"
    rows: nullable-means-nothing
    cases:
      - scenario: validation/fine-points
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: The client applies keywords beside a $ref in a draft-07 schema, where they are to be ignored.
    typescript: ">=1.24"
    rows: draft-07-beside-ref
    cases:
      - scenario: validation/older-dialects
        fails: {step: 7, outcome: client, checks: [any-of/1/result, any-of/2/error/message]}

  - reason: The client drops a key named __proto__ from the root of structured content.
    typescript: ">=1.13"
    revisions: [2025-06-18, 2025-11-25]
    cases:
      - scenario: validation/proto-key
        fails: {step: 6, outcome: result, checks: [result/structuredContent/__proto__]}

  - reason: The client fetches the URL in an output schema's $ref when it checks a result.
    python: [">=1.10,<1.30", ">=2.0,<2.2"]
    client: sdk
    cases:
      - scenario: validation/remote-ref-not-fetched
        fails: {step: 7, outcome: result, checks: [fetches]}

  - reason: The client reads a schema of an unknown dialect as 2020-12, instead of saying that it does not
      support it.
    python: ">=1.23"
    client: sdk
    cases:
      - scenario: validation/unknown-dialect
        fails: {step: 7, outcome: result, checks: [error]}
