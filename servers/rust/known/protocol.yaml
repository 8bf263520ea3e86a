# Deviations in JSON-RPC, the lifecycle, cancellation and subscriptions.
format: 2
deviations:
  - reason: From 2026-07-28 a stdio server handles its very first request before it starts to send,
      so the server hangs if that request is a subscription or its handler notifies the client.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1263
    releases: ">=3.0,<3.5.1"
    transport: stdio
    cases:
      - scenario: listen/acknowledged-and-tagged
        fails: {step: listen, outcome: timeout, got: {in-time: ''}}

  - reason: A server that does not offer prompts, resources or completion answers their methods with
      an empty result, not with -32601.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1446
    releases: ">=2.0,<3.17"
    cases:
      - scenario: complete/unsupported
        fails:
          step: complete style
          outcome: result
          got:
            any-of/1/error: ''
            any-of/2/history/server:
              any-of:
                - '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"pro...'
                - '[{"jsonrpc": "2.0", "id": 1001, "result": {"resultType": "complete", "supportedVersions": ["...'
      - scenario: resource/capabilities-match
        revisions: ['2025-11-25', '2024-11-05', '2025-03-26', '2025-06-18']
        fails:
          - step: list resources
            outcome: result
            got:
              any-of/1/history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'
              any-of/2/error: ''
          - step: list prompts
            outcome: result
            got:
              any-of/1/history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'
              any-of/2/error: ''
      - scenario: resource/capabilities-match
        releases: [">=2.0,<3", ">=3.5,<3.17"]
        fails:
          - step: list resources
            outcome: result
            got:
              any-of/1/history/server:
                any-of:
                  - '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'
                  - '[{"jsonrpc": "2.0", "id": 1001, "result": {"resultType": "complete", "supportedVersions": ["...'
              any-of/2/error: ''
          - step: list prompts
            outcome: result
            got:
              any-of/1/history/server:
                any-of:
                  - '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'
                  - '[{"jsonrpc": "2.0", "id": 1001, "result": {"resultType": "complete", "supportedVersions": ["...'
              any-of/2/error: ''
      - scenario: rpc/server-unknown-method
        rows: not-offered
        revisions: ['2025-11-25', '2024-11-05', '2025-03-26', '2025-06-18']
        fails: {step: request prompts/list, outcome: result, got: {error: ''}}
      - scenario: rpc/server-unknown-method
        releases: [">=2.0,<3", ">=3.5,<3.17"]
        rows: not-offered
        fails: {step: request prompts/list, outcome: result, got: {error: ''}}

  - reason: What a handler returns is sent even if its request has been cancelled.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/957
    releases: ">=2.0,<2.2"
    cases:
      - scenario: cancel/server-sends-no-response
        fails:
          step: call greet
          outcome: result
          got:
            history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'
      - scenario: mrtr/client-drops-a-cancelled-question
        fails:
          step: list
          outcome: result
          got:
            history/client: '[{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {"capabilities": {"sampling": {}},...'

  - reason: A request whose params do not fit its method is taken for an unknown method, and gets
      -32601 in place of -32602.
    releases: ">=3.0"
    cases:
      - scenario: listen/filter-is-needed
        fails: {step: request subscriptions/listen, outcome: protocol -32601, got: {error/code: '-32601'}}
      - scenario: log/invalid-level-is-refused
        releases: ">=2.0"
        fails:
          step: request logging/setLevel
          outcome: protocol -32601
          got:
            any-of/1/error/code: '-32601'
            any-of/2/history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"log...'
      - scenario: rpc/server-invalid-params
        releases: ">=2.0,<3.17"
        rows: no-name
        fails: {step: 'request tools/call #2', outcome: protocol -32601, got: {error/code: '-32601'}}

  - reason: A listing request whose cursor is no string is answered as if it had no cursor.
    releases: ">=2.0"
    cases:
      - scenario: rpc/server-invalid-params
        rows: cursor-is-an-object
        revisions: ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25']
        fails: {step: request tools/list, outcome: result, got: {error: ''}}
      - scenario: rpc/server-invalid-params
        releases: [">=2.0,<3", ">=3.5"]
        rows: cursor-is-an-object
        fails: {step: request tools/list, outcome: result, got: {error: ''}}

  - reason: The SDK cannot read a batch of messages, which 2025-03-26 requires of it.
    releases: ">=2.0"
    cases:
      - scenario: rpc/client-takes-batches
        fails:
          step: wait
          outcome: malformed
          got:
            well-formed/id: names no request, though the server sent nothing invalid
      - scenario: rpc/server-takes-batches
        releases: ">=3.17"
        fails:
          - step: send
            outcome: protocol -32600
            got:
              succeeds: 'Invalid request: unrecognized JSON-RPC message'
          - {step: wait, outcome: timeout, got: {in-time: ''}}
      - scenario: rpc/server-takes-batches
        releases: ">=2.0,<3.17"
        mode: [default, resumable]
        fails:
          - step: send
            outcome: transport
            got:
              succeeds: HTTP status 415 with no JSON-RPC response
          - {step: wait, outcome: timeout, got: {in-time: ''}}
      - scenario: rpc/server-takes-batches
        releases: ">=2.1,<3.17"
        fails:
          - step: send
            outcome: transport
            got:
              succeeds: HTTP status 415 with no JSON-RPC response
          - {step: wait, outcome: timeout, got: {in-time: ''}}
      - scenario: rpc/server-takes-batches-over-stdio
        fails:
          step: wait
          outcome: malformed
          got:
            well-formed/id: names no request, though the client sent nothing invalid

  - reason: From 2026-07-28 a client may send no responses, but it still answers a request from the
      server.
    releases: ">=3.0,<3.17"
    cases:
      - scenario: rpc/client-sends-no-response
        fails:
          step: pause
          outcome: malformed
          got:
            well-formed: is of a kind that no client sends in ...
            well-formed/result/resultType: is missing
      - scenario: rpc/client-sends-no-response
        releases: ">=3.17"
        fails:
          step: pause
          outcome: malformed
          got:
            well-formed: is of a kind that no client sends in ...

  - reason: From 2026-07-28 a client may send no responses, but it answers a line of JSON that is no
      message, such as a log record, with an error.
    intermittent: true
    releases: ">=3.0"
    revisions: '2026-07-28'
    cases:
      - scenario: stdio/client-reads-past-noise
        fails:
          step: 'call greet #2'
          outcome: malformed
          got:
            well-formed: is of a kind that no client sends in ...
      - scenario: stdio/client-reads-past-noise
        fails:
          step: the end of the connection
          outcome: malformed
          got:
            well-formed: is of a kind that no client sends in ...

  - reason: On stdio, JSON that is no JSON-RPC message gets the code -32700 in place of -32600.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/940
    releases: ">=2.0,<2.1"
    cases:
      - scenario: rpc/server-reports-broken-lines
        rows: not-a-request
        fails:
          step: wait
          outcome: result
          got:
            history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'

  - reason: On stdio, a line that is not JSON is ignored, and gets no parse error.
    releases: ">=2.1"
    cases:
      - scenario: rpc/server-reports-broken-lines
        rows: not-json
        fails:
          step: wait
          outcome: result
          got:
            history/server:
              any-of:
                - '[{"jsonrpc": "2.0", "id": 1001, "result": {"protocolVersion": "...", "capabilities": {"too...'
                - '[{"jsonrpc": "2.0", "id": 1001, "result": {"resultType": "complete", "supportedVersions": ["...'

  - reason: A stdio server stops if it gets a response before any request other than ping or
      server/discover.
    releases: ">=3.5"
    revisions: '2026-07-28'
    cases:
      - scenario: rpc/server-survives-broken-lines
        fails: {step: request tools/call, outcome: crash, got: {stays-up: it exited with status 1}}
      # The exit may be noticed a step sooner or later.
      - scenario: rpc/server-survives-broken-lines
        fails: {step: 'send #8', outcome: crash, got: {stays-up: it exited with status 1}}
      - scenario: rpc/server-survives-broken-lines
        fails: {step: wait, outcome: crash, got: {stays-up: it exited with status 1}}

  - reason: If a message is sent while a line is half read from stdin, that half is dropped and the
      request is lost.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/947
    intermittent: true
    releases: ">=2.0,<2.1"
    cases:
      - scenario: bytes/requests-joined
        rows: across-reads
        fails:
          step: await one
          outcome: malformed
          got:
            well-formed/id: names no request, though the client sent nothing invalid
      # The parse error may be noticed in a later step.
      - scenario: bytes/requests-joined
        rows: across-reads
        fails:
          step: await two
          outcome: malformed
          got:
            well-formed/id: names no request, though the client sent nothing invalid
      - scenario: bytes/requests-joined
        rows: across-reads
        fails:
          step: await three
          outcome: malformed
          got:
            well-formed/id: names no request, though the client sent nothing invalid

  - reason: The server puts its name into the _meta of only a few results, such as that of
      server/discover.
    releases: ">=3.5"
    cases:
      - scenario: meta/server-names-itself
        fails:
          - {step: list, outcome: result, got: {result/_meta: absent}}
          - {step: call greet, outcome: result, got: {result/_meta: absent}}
          - step: call tagged
            outcome: result
            got:
              result/_meta/io.modelcontextprotocol/serverInfo: absent
          - {step: call lookup, outcome: tool, got: {error/result/_meta: absent}}
      - scenario: meta/server-names-itself-when-asking
        releases: ">=3.0"
        fails: {step: call slow, outcome: result, got: {result/_meta: absent}}

  - reason: The final result of a subscription does not have the server's name in its _meta.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1078
    releases: ">=3.0,<3.5.1"
    transport: stdio
    cases:
      - scenario: meta/server-names-itself-when-ending
        fails:
          step: wait
          outcome: result
          got:
            result/result/_meta/io.modelcontextprotocol/serverInfo: absent

  - reason: A stdio server that ends a subscription sends its result, but no
      notifications/cancelled.
    releases: ">=3.0"
    cases:
      - scenario: listen/teardown-cancels
        fails:
          step: disconnect
          outcome: result
          got:
            history/server: '[{"jsonrpc": "2.0", "id": 1001, "result": {"resultType": "complete", "supportedVersions": ["...'

  - reason: A stdio server stops if its first request is not initialize or ping, so a newer client
      cannot probe it with server/discover and fall back.
    releases: ">=2.0,<3"
    cases:
      - scenario: lifecycle/handshake-after-a-probe
        fails:
          step: request server/discover
          outcome: crash
          got:
            stays-up: it exited with status 1

  - reason: After server/discover a stdio server demands the _meta of 2026-07-28 in every request,
      even once the client has fallen back to initialize.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1248
    releases: ">=3.0,<3.5.1"
    cases:
      - scenario: lifecycle/handshake-after-a-probe
        fails:
          step: call greet
          outcome: protocol -32602
          got:
            result: 'request _meta is missing or has malformed required fields: io.modelcontextprotocol/protocolVersion, io.modelcontextprotocol/clientCapabilities'

  - reason: The server agrees to 2026-07-28 in initialize, though that revision has no handshake.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1228
    releases: ">=2.0,<3.5.1"
    cases:
      - scenario: lifecycle/server-counter-offers
        rows: has-no-handshake
        fails:
          step: request initialize
          outcome: result
          got:
            any-of/1/result/protocolVersion: '"2026-07-28"'
            any-of/2/error: ''

  - reason: A stdio server stops if it gets a notification, such as the cancellation of
      server/discover, before any other request.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1506
    releases: ">=3.5,<3.17"
    cases:
      - scenario: lifecycle/cancelled-probe
        fails: {step: call greet, outcome: crash, got: {stays-up: it exited with status 1}}
