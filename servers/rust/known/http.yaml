# Deviations over Streamable HTTP.
format: 2
deviations:
  - reason: The HTTP client has one POST under way at a time. While a server holds back the head of
      its response, no other request or cancellation goes out.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1186
    releases: ">=2.0,<3.5.1"
    cases:
      - scenario: cancel/client-cancels-over-http
        fails: {step: wait, outcome: timeout, got: {in-time: ''}}
      - scenario: cancel/timeout-ends-the-wait
        transport: http
        fails: {step: call stuck, outcome: timeout, got: {in-time: ''}}
      - scenario: change/during-a-call
        transport: http
        fails: {step: 'call gauge #2', outcome: timeout, got: {in-time: ''}}
      - scenario: change/relisting-during-a-call
        transport: http
        fails: {step: mutate-schema gauge, outcome: timeout, got: {in-time: ''}}
      - scenario: discovery/concurrent-first-calls
        transport: http
        fails: {step: 'call gauge #2', outcome: timeout, got: {in-time: ''}}
      - scenario: elicit/unknown-completion-is-ignored
        transport: http
        fails: {step: list, outcome: timeout, got: {in-time: ''}}
      - scenario: progress/client-chooses-tokens
        transport: http
        fails: {step: 'call slow #2', outcome: timeout, got: {in-time: ''}}
      - scenario: rpc/client-keeps-calls-apart
        transport: http
        fails: {step: call second, outcome: timeout, got: {in-time: ''}}

  - reason: The Origin header is not checked unless the application gives a list of origins. Host is
      checked by default.
    releases: ">=2.0"
    cases:
      - scenario: http/server-checks-origin
        rows: origin-alone
        revisions: ['2025-03-26', '2025-06-18', '2025-11-25']
        fails:
          - step: 'call quick #2'
            outcome: result
            got:
              handler/calls: '2'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'call quick #3'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: send
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'send #2'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 202 is less than the minimum of 400'
          - step: 'call quick #4'
            outcome: transport
            got:
              result: HTTP status 404 with no JSON-RPC response
      - scenario: http/server-checks-origin
        releases: ">=3.5"
        rows: origin-alone
        revisions: '2026-07-28'
        fails:
          - step: 'call quick #2'
            outcome: result
            got:
              handler/calls: '2'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - step: 'call quick #3'
            outcome: result
            got:
              handler/calls: '3'
              http/status: 'does not fit the schema: 200 is less than the minimum of 400'
          - {step: send, outcome: transport, got: {handler/calls: '3'}}
          - {step: 'send #2', outcome: transport, got: {handler/calls: '3'}}
      - scenario: http/server-forbids-origin
        revisions: '2025-11-25'
        fails:
          - {step: 'call quick #2', outcome: result, got: {handler/calls: '2', http/status: '200'}}
          - {step: 'call quick #3', outcome: result, got: {handler/calls: '3', http/status: '200'}}
          - {step: 'call quick #4', outcome: result, got: {handler/calls: '4', http/status: '200'}}
          - {step: 'call quick #5', outcome: result, got: {handler/calls: '5', http/status: '200'}}
      - scenario: http/server-forbids-origin
        releases: [">=2.0,<3", ">=3.5"]
        fails:
          - {step: 'call quick #2', outcome: result, got: {handler/calls: '2', http/status: '200'}}
          - {step: 'call quick #3', outcome: result, got: {handler/calls: '3', http/status: '200'}}
          - {step: 'call quick #4', outcome: result, got: {handler/calls: '4', http/status: '200'}}
          - {step: 'call quick #5', outcome: result, got: {handler/calls: '5', http/status: '200'}}

  - reason: An allowed origin without a port allows every port, and one with the default port does
      not match what a browser sends.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1270
    releases: ">=2.0,<3.5.1"
    revisions: '2025-11-25'
    cases:
      - scenario: option/allowed-origins-are-exact
        fails:
          step: call greet
          outcome: result
          got:
            http/status: 'does not fit the schema: 200 is less than the minimum of 400'

  - reason: A stream starts with an event that has no data, even for a client from before 2025-11-25
      that does not expect one.
    releases: ">=2.0"
    cases:
      - scenario: http/older-stream-is-not-primed
        fails:
          - {step: connect, outcome: result, got: {http/events/0/data: '""'}}
          - {step: call reporting, outcome: result, got: {http/events/0/data: '""'}}

  - reason: With json_response, the body is the first message that the handler sends. If that is
      progress or a log, the result is lost.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1005
    releases: ">=2.1,<3"
    cases:
      - scenario: http/server-answers-post
        releases: ">=2.0,<3"
        revisions: '2025-11-25'
        mode: stateless-json
        fails:
          step: call reporting
          outcome: transport
          got:
            result: HTTP status 200 with no JSON-RPC response
      - scenario: http/server-answers-post
        mode: stateless-json
        fails:
          step: call reporting
          outcome: transport
          got:
            result: HTTP status 200 with no JSON-RPC response
      - scenario: http/stream-stays-open
        mode: stateless-json
        fails:
          - step: request ping
            outcome: result
            got:
              history/http: '[{"verb": "POST", "request": {"headers": {"content-type": "application/json", "accept": "applicat...'
          - step: await first
            outcome: transport
            got:
              result: HTTP status 200 with no JSON-RPC response
      - scenario: log/call-survives-without-a-stream
        releases: ">=2.0,<3"
        revisions: '2025-11-25'
        mode: stateless-json
        fails:
          - step: call work
            outcome: transport
            got:
              result: HTTP status 200 with no JSON-RPC response
          - step: 'call work #2'
            outcome: transport
            got:
              result: HTTP status 200 with no JSON-RPC response
      - scenario: log/call-survives-without-a-stream
        mode: stateless-json
        fails:
          - step: call work
            outcome: transport
            got:
              result: HTTP status 200 with no JSON-RPC response
          - step: 'call work #2'
            outcome: transport
            got:
              result: HTTP status 200 with no JSON-RPC response
      - scenario: meta/keys-are-well-formed
        releases: ">=2.0,<3"
        revisions: '2025-11-25'
        mode: stateless-json
        fails:
          step: call greet
          outcome: transport
          got:
            succeeds: HTTP status 200 with no JSON-RPC response
      - scenario: meta/keys-are-well-formed
        mode: stateless-json
        fails:
          step: call greet
          outcome: transport
          got:
            succeeds: HTTP status 200 with no JSON-RPC response
      - scenario: option/json-answers
        releases: ">=2.0,<3"
        revisions: '2025-11-25'
        fails:
          step: call reporting
          outcome: transport
          got:
            result: HTTP status 200 with no JSON-RPC response
      - scenario: option/json-answers
        fails:
          step: call reporting
          outcome: transport
          got:
            result: HTTP status 200 with no JSON-RPC response

  - reason: With json_response, a call whose handler notifies the client before it returns is
      answered with a stream all the same.
    releases: ">=3.0"
    cases:
      - scenario: option/json-answers
        mode: stateless-json
        fails:
          step: call reporting
          outcome: result
          got:
            http/headers/content-type: '"text/event-stream"'
      - scenario: option/json-answers
        releases: ">=3.5"
        fails:
          step: call reporting
          outcome: result
          got:
            http/headers/content-type: '"text/event-stream"'

  - reason: In a session, what a handler logs goes to the GET stream, not to the stream of its call.
    releases: ">=2.0"
    cases:
      - scenario: log/travels-with-its-call
        fails: {step: await working, outcome: result, got: {history/http: '"" at /0/request/body'}}

  - reason: A handler's request to the client goes to the GET stream, not to the stream of its call.
      If the client has opened none, the call waits for ever.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1029
    releases: ">=2.0,<3"
    cases:
      - scenario: elicit/server-heeds-the-mode
        transport: http
        fails: {step: call control, outcome: timeout, got: {in-time: ''}}
      - scenario: elicit/url-travels-with-its-call
        fails:
          step: call sign_in
          outcome: result
          got:
            any-of/1/http/events: '[{"id": "0/0", "retry": "3000", "data": ""}, {"id": "1/0", "data": {"jsonrpc": "2.0", "id": 1002,...'
            any-of/2/asked: 'a list of 1: [{"method": "elicitation/create", "params": {"_meta": {"progressToken": 0}, "elicitationId": "e-1", "message": "Sign in", "mode": "url", "url": "https://app.example/in"}}]'
            any-of/2/error: ''
      - scenario: http/server-replays-a-question
        fails: {step: await running, outcome: timeout, got: {in-time: ''}}
      - scenario: mrtr/handshake-era-heeds-capabilities
        transport: http
        fails: {step: call deploy, outcome: timeout, got: {in-time: ''}}
      - scenario: mrtr/question-travels-with-its-call
        fails: {step: call ask, outcome: result, got: {history/http: '"" at /0/request/body'}}
      - scenario: sample/tools-need-the-capability
        transport: http
        fails: {step: call plain, outcome: timeout, got: {in-time: ''}}

  - reason: A server without sessions sends a request to the client, but cannot take the answer, so
      the tool waits for ever.
    releases: ">=2.0"
    cases:
      - scenario: elicit/without-a-session
        rows: sampling
        revisions: '2025-11-25'
        fails: {step: call ask, outcome: timeout, got: {in-time: ''}}
      - scenario: elicit/without-a-session
        releases: ">=2.1"
        rows: sampling
        fails: {step: call ask, outcome: timeout, got: {in-time: ''}}

  - reason: Stopping an HTTP server by its cancellation token cuts each subscription's stream before
      the final result. That is sent only if the listen handler returns first.
    releases: ">=3.0"
    transport: http
    cases:
      - scenario: listen/graceful-end
        fails: {step: wait, outcome: timeout, got: {in-time: ''}}
      - scenario: meta/server-names-itself-when-ending
        fails: {step: wait, outcome: timeout, got: {in-time: ''}}

  - reason: A resumed stream repeats the event that Last-Event-ID names.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1578
    releases: ">=2.0,<3.17"
    cases:
      - scenario: http/server-replays-missed-events
        fails:
          step: await running
          outcome: result
          got:
            progress: 'a list of 6: [{"progress": 1.0}, {"progress": 1.0}, {"progress": 2.0, "message": "héllo"}, {"progress": 3.0}, {"progress": 3.0}, {"progress": 4.0}]'

  - reason: A call's events are dropped once it is answered, so a client that resumes after that
      never gets the result.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1487
    releases: ">=2.0,<3.17"
    cases:
      - scenario: http/server-replays-response
        fails: {step: await running, outcome: timeout, got: {in-time: ''}}

  - reason: A request without a session id gets status 422, not 400.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1377
    releases: ">=2.0,<3.17"
    cases:
      - scenario: http/session-id-is-needed
        fails:
          - step: call quick
            outcome: transport
            got:
              any-of/1/http/status: '422'
              any-of/2/history/http/0/headers/mcp-session-id: '"..."'
              any-of/2/succeeds: HTTP status 422 with no JSON-RPC response
          - step: send notifications/roots/list_changed
            outcome: transport
            got:
              any-of/1/http/status: '422'
              any-of/2/history/http/0/headers/mcp-session-id: '"..."'
              any-of/2/succeeds: HTTP status 422 with no JSON-RPC response

  - reason: A body that is not JSON, or not a JSON-RPC message, gets status 415 and no JSON-RPC
      error.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1464
    releases: ">=2.0,<3.17"
    cases:
      - scenario: rpc/server-codes-for-broken-bodies
        revisions: ['2025-11-25', '2025-03-26', '2025-06-18']
        mode: [default, resumable]
        fails:
          step: send
          outcome: transport
          got:
            any-of/1/error: HTTP status 415 with no JSON-RPC response
            any-of/2/http/status: '415'
      - scenario: rpc/server-codes-for-broken-bodies
        revisions: '2025-11-25'
        fails:
          step: send
          outcome: transport
          got:
            any-of/1/error: HTTP status 415 with no JSON-RPC response
            any-of/2/http/status: '415'
      - scenario: rpc/server-codes-for-broken-bodies
        releases: ">=2.1,<3.17"
        mode: [stateless, stateless-json, resumable]
        fails:
          step: send
          outcome: transport
          got:
            any-of/1/error: HTTP status 415 with no JSON-RPC response
            any-of/2/http/status: '415'
      - scenario: rpc/server-codes-for-broken-bodies
        releases: [">=2.1,<3", ">=3.5,<3.17"]
        fails:
          step: send
          outcome: transport
          got:
            any-of/1/error: HTTP status 415 with no JSON-RPC response
            any-of/2/http/status: '415'

  - reason: A server without sessions answers initialize with 2025-11-25, whichever revision the
      client asked for.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/930
    releases: ">=2.0,<2.1"
    cases:
      - scenario: bytes/body-has-several-lines
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: bytes/body-split-anywhere
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: change/new-handler
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: elicit/without-a-session
        revisions: '2025-06-18'
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: error/failure-is-contained
        revisions: ['2025-03-26', '2025-06-18']
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/get-opens-stream
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/server-accepts-notification
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/server-answers-post
        revisions: ['2025-03-26', '2025-06-18']
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/server-checks-media-types
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless-json
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/stream-ends-with-response
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/stream-stays-open
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/version-header-is-checked
        revisions: '2025-06-18'
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: http/version-header-is-optional
        revisions: '2025-06-18'
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: lifecycle/server-answers-ping
        revisions: ['2025-03-26', '2025-06-18']
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: lifecycle/stateless-server-echoes-the-revision
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: log/call-survives-without-a-stream
        revisions: ['2025-03-26', '2025-06-18']
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: log/reaches-a-stateless-client
        revisions: ['2025-03-26', '2025-06-18']
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: meta/keys-are-well-formed
        revisions: '2025-06-18'
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/allowed-hosts
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/handler-reads-headers
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/instructions
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/json-answers
        revisions: ['2025-03-26', '2025-06-18']
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/loopback-refuses-other-hosts
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/stateless-serves-each-request
        revisions: ['2025-03-26', '2025-06-18']
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: option/streamed-answers
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: progress/server-sends-reports
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: progress/token-is-repeated
        revisions: ['2025-03-26', '2025-06-18']
        mode: stateless
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: result/over-http
        revisions: '2025-06-18'
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: rpc/server-codes-for-broken-bodies
        revisions: ['2025-03-26', '2025-06-18']
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: rpc/server-invents-no-id
        revisions: ['2025-03-26', '2025-06-18']
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: rpc/server-overlaps-calls
        revisions: ['2025-03-26', '2025-06-18']
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}
      - scenario: rpc/server-takes-batches
        mode: [stateless, stateless-json]
        fails: {step: connect, outcome: result, got: {revision: revision 2025-11-25}}

  - reason: The client drops an event stream that has a field which it does not know, though such a
      field must be ignored.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1786
    releases: ">=3.0,<3.17.1"
    cases:
      - scenario: http/client-reads-framing
        fails: {step: call commented, outcome: client, got: {result: Transport closed}}
      - scenario: http/client-reads-framing
        releases: ">=2.0,<3"
        fails: {step: call commented, outcome: timeout, got: {in-time: ''}}

  - reason: The client does not resume a call's stream that ends before the result, and the call
      waits for ever.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/960
    releases: ">=2.0,<2.2"
    cases:
      - scenario: http/client-goes-on-after-resuming
        fails: {step: call long, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-keeps-last-event-id
        fails: {step: call polled, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-polls
        fails: {step: call polled, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-resumes-broken-stream
        fails: {step: call long, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-resumes-from-the-latest-id
        fails: {step: call long, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-resumes-stream
        fails: {step: call polled, outcome: timeout, got: {in-time: ''}}

  - reason: A call whose response ends without a readable result does not fail, but waits for ever.
    releases: ">=2.0,<3"
    cases:
      - scenario: http/client-reports-failure
        rows: stream-ends
        fails: {step: call unlucky, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-reports-unreadable-answer
        releases: ">=2.0,<3.5.1"
        rows: no-result
        fails: {step: call unlucky, outcome: timeout, got: {in-time: ''}}
      - scenario: http/client-reports-unreadable-answer
        fails: {step: call unlucky, outcome: timeout, got: {in-time: ''}}

  - reason: From 2026-07-28 the client still tries to resume a broken stream with GET, which that
      revision has removed.
    releases: ">=3.0"
    cases:
      - scenario: http/client-reissues-call
        rows: after-an-event-id
        fails:
          step: 'call quick #2'
          outcome: result
          got:
            history/http:
              any-of:
                - '[{"verb": "POST", "request": {"headers": {"accept": "text/event-stream, application/json", "mcp-m...'
                - '[{"verb": "POST", "request": {"headers": {"accept": "text/event-stream, application/json", "mcp-p...'

  - reason: From 2026-07-28 a call whose stream breaks fails, and the client does not send it again.
    releases: ">=3.0"
    cases:
      - scenario: http/client-reissues-unasked
        fails: {step: call quick, outcome: transport, got: {result: Transport closed, wire/client: '1'}}

  - reason: The client sends Mcp-Param headers only from a listing that the application has asked
      for. When the server refuses a call for its headers, the client does not list and try again.
    releases: ">=3.0"
    cases:
      - scenario: header/call-before-list
        fails:
          step: 'call route #2'
          outcome: protocol -32020
          got:
            handler/arguments/dry: absent
            handler/arguments/region: absent
            handler/arguments/shard: absent
            handler/calls: '1'
            result: missing Mcp-Param-Dry-Run header for `dry`
      - scenario: header/client-relists
        fails:
          step: 'call route #2'
          outcome: protocol -32020
          got:
            result: Mcp-Param-Region is missing
            sent: '["tools/call"]'
            wire/http:
              any-of:
                - '[{"verb": "POST", "request": {"headers": {"accept": "text/event-stream, application/json", "mcp-m...'
                - '[{"verb": "POST", "request": {"headers": {"accept": "text/event-stream, application/json", "mcp-n...'
                - '[{"verb": "POST", "request": {"headers": {"accept": "text/event-stream, application/json", "mcp-p...'

  - reason: The client puts an integer into an Mcp-Param header even if it is too large for
      JavaScript to hold exactly.
    releases: ">=3.0"
    cases:
      - scenario: header/client-unsafe-integer
        fails:
          step: 'call route #2'
          outcome: result
          got:
            any-of/1/error: ''
            any-of/1/sent: 'a list of 1: ["tools/call"]'
            any-of/2/wire/http:
              any-of:
                - '"-9007199254740992" at /0/request/headers/mcp-param-shard'
                - '"9007199254740992" at /0/request/headers/mcp-param-shard'

  - reason: The client sends no Mcp-Param header for an argument that is nested in an object.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1359
    releases: ">=3.0,<3.17"
    cases:
      - scenario: header/client-mirrors
        rows: [nested, awkward-property-names]
        fails:
          step: call route
          outcome: protocol -32020
          got:
            handler/arguments: absent
            handler/calls: '0'
            result:
              any-of:
                - mcp-param-inner does not match the body
                - mcp-param-unnamed does not match the body
            wire/http:
              any-of:
                - [absent at /0/request/headers/mcp-param-dotted, absent at /0/request/headers/mcp-param-items, absent at /0/request/headers/mcp-param-nested, absent at /0/request/headers/mcp-param-slashed, absent at /0/request/headers/mcp-param-unnamed]
                - [absent at /0/request/headers/mcp-param-inner, absent at /0/request/headers/mcp-param-middle, absent at /0/request/headers/mcp-param-outer]
      - scenario: header/client-omits
        fails:
          step: call route
          outcome: protocol -32020
          got:
            succeeds:
              any-of:
                - mcp-param-maker does not match the body
                - mcp-param-region does not match the body
            wire/http:
              - absent at /0/request/headers/mcp-param-maker
              - absent at /0/request/headers/mcp-param-region
              - absent at /0/request/headers/mcp-param-zone

  - reason: The client keeps a tool whose x-mcp-header lies in an array, a composition or a
      reference, where none is allowed.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1359
    releases: ">=3.0,<3.17"
    cases:
      - scenario: header/client-drops-invalid-tool
        rows: [in-an-array, in-a-composition, in-a-condition, in-a-map-or-behind-a-ref]
        fails:
          step: list
          outcome: result
          got:
            result/tools:
              any-of:
                - 'a list of 6: [{"inputSchema": {"properties": {"dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}, "region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}}, "type": "object"}, "name": "before"}, {"inputSchema": {"properties": {"p": {"additionalProperties": {"type": "string", "x-mcp-header": "Region"}, "type": "object"}}, "type": "object"}, "name": "a"}, {"inputSchema": {"properties": {"p": {"patternProperties": {"^q": {"type": "string", "x-mcp-header": "Region"}}, "type": "object"}}, "type": "object"}, "name": "b"}, {"i...'
                - 'a list of 6: [{"inputSchema": {"properties": {"dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}, "region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}}, "type": "object"}, "name": "before"}, {"inputSchema": {"properties": {"p": {"anyOf": [{"type": "null"}, {"type": "string", "x-mcp-header": "Region"}]}}, "type": "object"}, "name": "a"}, {"inputSchema": {"properties": {"p": {"oneOf": [{"properties": {"q": {"type": "string", "x-mcp-header": "Region"}}, "type": "object"}]}}, "type": "object"}, "name": "b"}, {"inputSche...'
                - 'a list of 6: [{"inputSchema": {"properties": {"dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}, "region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}}, "type": "object"}, "name": "before"}, {"inputSchema": {"properties": {"p": {"if": {"properties": {"q": {"type": "string", "x-mcp-header": "Region"}}, "type": "object"}, "then": {"required": ["q"]}}}, "type": "object"}, "name": "a"}, {"inputSchema": {"properties": {"p": {"if": {"required": ["r"]}, "then": {"properties": {"q": {"type": "string", "x-mcp-header": "Regio...'
                - 'a list of 6: [{"inputSchema": {"properties": {"dry": {"type": "boolean", "x-mcp-header": "Dry-Run"}, "query": {"type": "string"}, "region": {"type": "string", "x-mcp-header": "Region"}, "shard": {"type": "integer", "x-mcp-header": "Shard"}}, "type": "object"}, "name": "before"}, {"inputSchema": {"properties": {"p": {"items": {"type": "string", "x-mcp-header": "Region"}, "type": "array"}}, "type": "object"}, "name": "a"}, {"inputSchema": {"properties": {"p": {"items": {"properties": {"q": {"type": "string", "x-mcp-header": "Region"}}, "type": "object"}, "type": "array"}}, "type": "object"}, "name": "b"},...'

  - reason: DELETE for a session that the server does not have gets status 202, not 404.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1624
    releases: ">=2.0,<3.17"
    cases:
      - scenario: http/session-binds-every-verb
        fails:
          step: 'send #4'
          outcome: result
          got:
            http/status: 'does not fit the schema: 202 is less than the minimum of 400'

  - reason: For 50 ms after a call's result the client still treats its stream as broken, and
      resumes it if the server's retry interval is shorter.
    intermittent: true
    releases: ">=2.2,<3.5.1"
    cases:
      - scenario: http/client-leaves-a-finished-stream
        fails:
          step: list
          outcome: result
          got:
            history/http: '[{"verb": "POST", "request": {"headers": {"accept": "text/event-stream, application/json", "conte...'

  - reason: An integer in an Mcp-Param header is compared as text, so 42 does not match 42.0.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1593
    releases: ">=3.5,<3.17"
    cases:
      - scenario: header/server-compares-integers
        fails:
          step: call route
          outcome: protocol -32020
          got:
            handler/calls: '0'
            result:
              any-of:
                - Mcp-Param-Shard header `-7.00` does not match body value `-7`
                - Mcp-Param-Shard header `42.0` does not match body value `42`
                - Mcp-Param-Shard header `42` does not match body value `42.0`

  - reason: The server keeps the first schema that it saw for each tool, so after a change it checks
      Mcp-Param headers against the old one.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1349
    releases: ">=3.5,<3.17"
    cases:
      - scenario: header/server-checks-after-change
        fails:
          - step: call route
            outcome: result
            got:
              error: ''
              handler/calls: '2'
              http/status: '200'
          - step: 'call route #2'
            outcome: protocol -32020
            got:
              result: missing Mcp-Param-Region header for `region`

  - reason: The server does not check the Mcp-Param header of an argument that is nested in an
      object.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1359
    releases: ">=3.5,<3.17"
    cases:
      - scenario: header/server-checks-at-low-level
        fails:
          - step: 'call route #2'
            outcome: result
            got:
              error: ''
              handler/calls: '2'
              http/status: '200'
          - step: 'call route #3'
            outcome: result
            got:
              error: ''
              handler/calls: '3'
              http/status: '200'
      - scenario: header/server-nested-annotation
        fails:
          step: 'call route #2'
          outcome: result
          got:
            error: ''
            handler/calls: '2'
            http/status: '200'
