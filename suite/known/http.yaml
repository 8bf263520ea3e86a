# Deviations in header/ and http/.
format: 1
deviations:
  - reason: After a header mismatch the client neither lists the tools again nor repeats the call. So a tool with mirrored arguments cannot be called before it is listed, or after its annotations change.
    python: ">=2.0,<2.3"
    cases:
      - scenario: header/call-before-list
        fails: {step: 6, outcome: protocol -32020, checks: [handler/arguments/region, handler/calls, result]}
      - scenario: header/client-relists
        fails: {step: 7, outcome: protocol -32020, checks: [result, sent, wire/http]}

  - reason: The client keeps a tool that has x-mcp-header on a property of type number.
    typescript: ">=2.0,<2.4"
    cases:
      - scenario: header/client-drops-invalid-tool
        rows: wrong-type
        fails: {step: 3, outcome: result, checks: [result/tools]}
      - scenario: header/client-drops-on-every-page
        fails: {step: 3, outcome: result, checks: [result/tools]}

  - reason: The client mirrors an integer beyond 2^53 - 1 into a header like any other.
    python: ">=2.0"
    cases:
      - scenario: header/client-unsafe-integer
        fails: {step: 6, outcome: result, checks: [any-of/1/error, any-of/1/sent, any-of/2/wire/http]}

  - reason: The server drops a leading U+FEFF when it unwraps a header, and then refuses a correct call as a mismatch.
    typescript: ">=2.0"
    cases:
      - scenario: header/server-accepts-params
        rows: byte-order-mark
        fails: {step: 3, outcome: protocol -32020, checks: [handler/arguments, handler/calls, result]}

  - reason: The low-level server does not compare Mcp-Param headers with the arguments. Only McpServer does.
    typescript: ">=2.0"
    cases:
      - scenario: header/server-checks-at-low-level
        fails: {step: 5, outcome: result, checks: [error, handler/calls, http/status]}

  - reason: A nested model is listed behind a $ref, where an x-mcp-header annotation is invalid, so clients over HTTP drop the tool.
    python: ">=2.0,<2.3"
    cases:
      - scenario: header/server-nested-annotation
        fails: {step: 3, outcome: result, checks: [tools/route/inputSchema/properties/target/properties]}

  - reason: A nested model would be listed behind a $ref, where an x-mcp-header annotation is invalid, so the server refuses to register the tool.
    python: ">=2.3"
    cases:
      - scenario: header/server-nested-annotation
        fails: {step: 1, outcome: refused, checks: [serve]}

  - reason: The server reads non-ASCII bytes in an Mcp-Param header as Latin-1, and runs the call if they then equal the argument.
    python: ">=2.0"
    typescript: ">=2.0"
    cases:
      - scenario: header/server-refuses-raw-non-ascii
        fails: {step: 7, outcome: result, checks: [error, handler/calls, http/status]}

  - reason: The server ignores an Mcp-Param header whose argument is not in the call, and runs the call.
    typescript: ">=2.0"
    cases:
      - scenario: header/server-refuses-stray-param
        fails: {step: 5, outcome: result, checks: [error, handler/calls, http/status]}

  - reason: The server registers and lists a tool with an invalid x-mcp-header annotation, which clients over HTTP have to drop.
    python: ">=2.0,<2.3"
    typescript: ">=2.0"
    cases:
      - scenario: header/server-withholds-invalid
        fails: {step: 5, outcome: result, checks: [result/tools]}

  - reason: The client does not skip a byte order mark at the start of an event stream, and so loses the first event.
    rows: byte-order-mark
    cases:
      - scenario: http/client-reads-rare-framing
        python: ">=1.10,<2"
        fails: {step: 2, outcome: timeout, checks: [in-time]}
      - scenario: http/client-reads-rare-framing
        python: ">=2.0"
        fails: {step: 3, outcome: client, checks: [result]}

  - reason: If a stream breaks after an event with an id, the client tries to resume it with a GET, which 2026-07-28 has removed.
    python: ">=2.0"
    typescript: ">=2.0"
    cases:
      - scenario: http/client-reissues-call
        rows: after-an-event-id
        fails: {step: 6, outcome: result, checks: [history/http]}

  - reason: When a stream ends with no response and no event id to resume from, the call goes on waiting until its timeout, if it has one.
    python: ">=1.10,<2"
    typescript: ">=1.13"
    cases:
      - scenario: http/client-reports-failure
        rows: stream-ends
        fails: {step: 3, outcome: timeout, checks: [in-time]}

  - reason: When the answer is neither JSON nor an event stream, the call goes on waiting until its timeout, if it has one.
    python: ">=1.10,<2"
    cases:
      - scenario: http/client-reports-failure
        rows: web-page
        fails: {step: 3, outcome: timeout, checks: [in-time]}

  - reason: Status 503 for one call ends the whole client, so that no later call can be made.
    python: ">=1.10,<2"
    cases:
      - scenario: http/client-reports-failure
        rows: status-503
        fails: {step: 6, outcome: client, checks: [result]}

  - reason: After a 404 for its session, the client fails the call and does not initialize again. The application has to make a new connection.
    python: ">=1.10"
    typescript: ">=1.13"
    cases:
      - scenario: http/client-starts-new-session
        fails: {step: 6, outcome: result, checks: [history/http]}

  - reason: Context.report_progress does not tie its notification to the call, so progress goes out on the GET stream.
    python: ">=1.10,<1.29.1"
    cases:
      - scenario: http/get-stream-is-unrelated
        fails: {step: 8, outcome: result, checks: [history/http]}

  - reason: With default options the server checks neither Origin nor Host, which leaves it open to DNS rebinding.
    python: ">=1.10,<1.23.3"
    typescript: ">=1.13,<1.24.3"
    cases:
      - scenario: http/server-checks-origin
        fails: {step: 5, outcome: result, checks: [handler/calls, http/status]}

  - reason: With default options createMcpExpressApp checks the Host header only, so a request with another site's Origin is served.
    typescript: ">=1.24.3,<2"
    cases:
      - scenario: http/server-checks-origin
        rows: origin-alone
        fails: {step: 5, outcome: result, checks: [handler/calls, http/status]}
      - scenario: http/server-forbids-origin
        typescript: ">=1.24,<2"
        fails: {step: 5, outcome: result, checks: [handler/calls, http/status]}

  - reason: Connecting a server overwrites the transport's onclose, so an application wired as documented never learns that a session has ended. A request with its id then gets no answer.
    typescript: ">=1.13,<1.13.2"
    cases:
      - scenario: http/session-ends
        fails: {step: 6, outcome: timeout, checks: [in-time]}

  - reason: With default options, which have no event store, a stream has no event ids and no priming event.
    python: ">=1.23"
    typescript: ">=1.24"
    cases:
      - scenario: http/stream-is-primed
        fails: {step: 3, outcome: result, checks: [http/events]}

  - reason: The server answers a request that lacks MCP-Protocol-Version as a 2026-07-28 one, going by its _meta alone.
    typescript: ">=2.0,<2.1"
    cases:
      - scenario: http/version-header-is-needed
        fails:
          step: 5
          outcome: result
          checks: [any-of/1/error, any-of/1/handler/calls, any-of/1/http/status, any-of/2/error, any-of/2/http/status, any-of/3/result/resultType]

  - reason: The server picks the era by the header alone. A 2026-07-28 request with an older revision in its header is refused for lacking a session id (-32600), not as a mismatch (-32020).
    python: ">=2.0"
    cases:
      - scenario: http/version-header-must-agree
        rows: handshake-era-in-the-header
        fails: {step: 5, outcome: protocol -32600, checks: [error/code]}
