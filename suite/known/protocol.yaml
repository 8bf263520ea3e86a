# JSON-RPC, negotiation, stdio, progress, cancellation and input-required results.
format: 1
deviations:
  - reason: A stdio server crashes when a call in flight is cancelled.
    python: ">=1.10,<1.12.4"
    cases:
      - scenario: cancel/server-sends-no-response
        fails: {step: 4, outcome: crash, checks: [stays-up]}
      - scenario: cancel/server-stops-the-handler
        fails: {step: 6, outcome: crash, checks: [stays-up]}
      - scenario: cancel/server-survives-races
        fails: {step: 9, outcome: crash, checks: [stays-up]}

  - reason: >-
      A cancellation of "1" or true is taken for one of the call with id 1, and a stdio server
      crashes when a call in flight is cancelled.
    python: ">=1.10,<1.12.4"
    cases:
      - scenario: cancel/server-ignores-invalid
        rows: [null-or-boolean, digits-in-a-string]
        fails: {step: 5, outcome: crash, checks: [stays-up]}

  - reason: A cancellation that names a string of digits stops the call whose id is that number.
    python: ">=2.0"
    cases:
      - scenario: cancel/server-ignores-invalid
        rows: digits-in-a-string
        fails: {step: 7, outcome: result, checks: [handler/cancelled]}

  - reason: The server answers a cancelled call with an error, where it should send nothing.
    python: ">=1.12.4,<2"
    cases:
      - scenario: cancel/server-sends-no-response
        fails: {step: 7, outcome: result, checks: [history/server]}

  - reason: The server ignores the cancellation of a request whose id is 0.
    typescript: ">=1.25,<2.1"
    cases:
      - scenario: cancel/server-stops-the-handler
        rows: id-zero
        fails: {step: 5, outcome: timeout, checks: [in-time]}

  - reason: >-
      The client sends no notifications/cancelled when a call is cancelled or times out, so the
      server goes on working.
    python: ">=1.10,<2"
    cases:
      - scenario: cancel/client-cancels-over-http
        fails: {step: 4, outcome: timeout, checks: [in-time]}
      - scenario: cancel/client-notifies-over-stdio
        fails: {step: 12, outcome: result, checks: [history/client]}
      - scenario: cancel/timeout-cancels-the-call
        fails: {step: 8, outcome: result, checks: [history/client]}

  - reason: >-
      Over stdio, a notification that follows server/discover puts the connection in the handshake
      era unless its _meta names a revision, which only requests have to do. Later requests of
      2026-07-28 then get results with no resultType.
    typescript: ">=2.0"
    cases:
      - scenario: lifecycle/cancelled-probe
        fails: {step: 4, outcome: malformed, checks: [well-formed/result/resultType]}

  - reason: >-
      Once a stdio server has served a call of 2026-07-28, it serves a request that names an
      unknown revision too, instead of answering -32022.
    typescript: ">=2.0"
    cases:
      - scenario: lifecycle/unsupported-revision-is-refused
        fails: {step: 7, outcome: result, checks: [error]}

  - reason: >-
      The client falls back to initialize when its probe gets status 400 with -32021, an error that
      only a stateless server gives.
    python: ">=2.0"
    typescript: ">=2.0"
    cases:
      - scenario: lifecycle/client-does-not-fall-back
        rows: missing-capability-over-http
        fails: {step: 2, outcome: protocol -32022, checks: [sent/1]}

  - reason: >-
      A server/discover alone ties a stdio connection to 2026-07-28, so a client that probes and
      then sends initialize is refused.
    python: ">=2.0"
    cases:
      - scenario: lifecycle/handshake-after-a-probe
        fails: {step: 5, outcome: protocol -32022, checks: [result]}

  - reason: A ping that comes before notifications/initialized is refused with -32602.
    python: ">=1.10,<1.14.1"
    cases:
      - scenario: lifecycle/server-answers-early-ping
        fails: {step: 4, outcome: protocol -32602, checks: [result]}

  - reason: An inputResponses that is not an object gets no error. The tool runs as if it had no answers.
    typescript: ">=2.0"
    cases:
      - scenario: mrtr/server-reads-answers
        rows: not-an-object
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: Progress that is reported through the context of a finished call is still sent.
    python: ">=1.10,<2"
    typescript: ">=1.13"
    cases:
      - scenario: progress/server-drops-late-reports
        fails: {step: 5, outcome: result, checks: [wire/server]}

  - reason: >-
      Context.report_progress does not tie a report to its call, so over HTTP the report is missing
      from that call's response stream.
    python: ">=1.10,<1.29.1"
    server: high-level
    transport: http
    cases:
      - scenario: progress/server-sends-reports
        fails: {step: 3, outcome: result, checks: [progress]}

  - reason: A request id that is a string of digits comes back as a number.
    python: ">=1.10,<1.12.4"
    rows: digits-in-strings
    cases:
      - scenario: rpc/client-echoes-ids
        fails: {step: 2, outcome: malformed, checks: [well-formed/id]}
      - scenario: rpc/server-echoes-ids
        fails: {step: 2, outcome: malformed, checks: [well-formed/id]}

  - reason: >-
      The client refuses a result without resultType from a server of 2026-07-28. It reads one as
      complete only from an older server.
    python: ">=2.0"
    typescript: ">=2.0"
    cases:
      - scenario: rpc/client-reads-untyped-result
        rows: list
        fails: {step: 3, outcome: client, checks: [result]}
      - scenario: rpc/client-reads-untyped-result
        rows: call
        fails: {step: 5, outcome: client, checks: [result]}

  - reason: The client returns a tool result with an unknown resultType as a success.
    python: ">=2.0"
    cases:
      - scenario: rpc/client-refuses-unknown-result-type
        fails: {step: 5, outcome: result, checks: [error]}

  - reason: >-
      If a server breaks 2026-07-28 by making a request, the client answers it, though that revision
      lets a client send no response.
    python: ">=2.0"
    cases:
      - scenario: rpc/client-sends-no-response
        fails: {step: 4, outcome: malformed, checks: [well-formed]}

  - reason: Over stdio a batch goes unanswered, though the SDK agrees to 2025-03-26, which requires it to take one.
    python: ">=1.10"
    typescript: ">=1.13"
    transport: stdio
    cases:
      - scenario: rpc/client-takes-batches
        fails: {step: 5, outcome: timeout, checks: [in-time]}
      - scenario: rpc/server-takes-batches-over-stdio
        fails: {step: 5, outcome: timeout, checks: [in-time]}

  - reason: Over HTTP the server refuses a batch, though it agrees to 2025-03-26, which requires it to take one.
    transport: http
    cases:
      - scenario: rpc/server-takes-batches
        python: ">=1.10,<2.4"
        fails: {step: 3, outcome: protocol -32602, checks: [succeeds]}
      - scenario: rpc/server-takes-batches
        python: ">=2.4"
        fails: {step: 3, outcome: protocol -32600, checks: [succeeds]}

  - reason: A method that the SDK does not know gets -32602 (invalid params) in place of -32601.
    python: ">=1.10,<2"
    cases:
      - scenario: rpc/client-unknown-method
        fails: {step: 4, outcome: protocol -32602, checks: [error/code]}
      - scenario: rpc/server-unknown-method
        rows: [unheard-of, wrong-case]
        fails: {step: 5, outcome: protocol -32602, checks: [error/code]}

  - reason: In an HTTP session, JSON that is no valid request gets -32602 (invalid params) in place of -32600.
    python: ">=1.10,<2.4"
    rows: not-a-request
    revisions: [2025-03-26, 2025-06-18, 2025-11-25]
    cases:
      - scenario: rpc/server-codes-for-broken-bodies
        fails: {step: 4, outcome: protocol -32602, checks: [any-of/1/error/code, any-of/2/error]}

  - reason: In an HTTP session, JSON that is no valid request gets -32700 (parse error) in place of -32600.
    typescript: ">=1.13"
    rows: not-a-request
    revisions: [2025-03-26, 2025-06-18, 2025-11-25]
    cases:
      - scenario: rpc/server-codes-for-broken-bodies
        fails: {step: 4, outcome: protocol -32700, checks: [any-of/1/error/code, any-of/2/error]}

  - reason: Params of the wrong shape get -32603 (internal error) in place of -32602.
    cases:
      - scenario: rpc/server-invalid-params
        typescript: ">=1.13,<2"
        rows: no-name
        fails: {step: 5, outcome: protocol -32603, checks: [error/code]}
      - scenario: rpc/server-invalid-params
        typescript: ">=1.13,<2.6"
        rows: cursor-is-an-object
        fails: {step: 5, outcome: protocol -32603, checks: [error/code]}

  - reason: A stdio server sends no error response for a line that it cannot read, so the sender is left waiting.
    typescript: ">=1.13"
    cases:
      - scenario: rpc/server-reports-broken-lines
        python: ">=1.10"
        rows: not-json
        fails: {step: 5, outcome: result, checks: [history/server]}
      - scenario: rpc/server-reports-broken-lines
        python: ">=1.10,<2.4"
        rows: not-a-request
        fails: {step: 5, outcome: result, checks: [history/server]}

  - reason: The client stays closed after its stdio server exits. The application has to connect again.
    python: ">=2.0"
    typescript: ">=2.0"
    cases:
      - scenario: stdio/client-restarts-server
        fails: {step: 6, outcome: transport, checks: [result]}

  - reason: What a handler prints goes to the stdout that carries the protocol, where it is no valid message.
    link: https://github.com/modelcontextprotocol/python-sdk/pull/3117
    python: ">=1.10,<2"
    cases:
      - scenario: stdio/printing-handler
        fails: {step: 2, outcome: malformed, checks: [well-formed]}

  - reason: What a handler prints goes to the stdout that carries the protocol, where it is no valid message.
    typescript: ">=1.13"
    cases:
      - scenario: stdio/printing-handler
        fails: {step: 2, outcome: malformed, checks: [well-formed]}

  - reason: Aborting the signal of a call that has already been answered still sends notifications/cancelled for it.
    typescript: ">=1.13,<2"
    cases:
      - scenario: cancel/client-spares-finished-calls
        fails: {step: 10, outcome: result, checks: [history/client]}
