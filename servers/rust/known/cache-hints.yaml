# The cases from 2026-07-28 that end at a listing or a resource with no cache hints.
format: 2
deviations:
  - reason: From 2026-07-28 listings and resource contents go out without the required ttlMs and
      cacheScope, unless the application sets them. Before 3.1.1 the macros for tools and prompts
      do not, so a strict client refuses their listings.
    link: https://github.com/modelcontextprotocol/rust-sdk/pull/1308
    releases: ">=3.0,<3.5.1"
    revisions: '2026-07-28'
    cases:
      - scenario: articles/deployments-results
        fails:
          step: call search_deployments
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/deployments-server-checks
        fails:
          step: call search_deployments
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/deployments-summary
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/owner-arguments
        transport: http
        fails:
          step: 'call lookup_service_owner #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/owner-contract
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/owner-crash
        transport: http
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/owner-extra-argument
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/owner-invalid-output
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/owner-lookup
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/risk-before-and-after-listing
        rows: listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: articles/risk-server-checks
        fails:
          step: call lowest
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: bytes/body-split-anywhere
        fails:
          step: call echo
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: bytes/long-body
        fails:
          step: call echo
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: bytes/request-lines-end-in-crlf
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: bytes/request-split-anywhere
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: bytes/requests-joined
        fails:
          step: await one
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cache/hints
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cache/hints-on-every-page
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cancel/closed-stream-cancels
        fails:
          step: await spared
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cancel/server-ignores-invalid
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cancel/server-sends-no-response
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cancel/server-stops-the-handler
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: cancel/server-survives-races
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: change/announcement-delivered
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: change/low-level-follows
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: change/new-handler
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: change/running-call-is-spared
        fails:
          step: await running
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: change/server-announces
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: change/server-applies
        fails:
          step: call gauge
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/choices-are-carried
        server: low-level
        fails:
          step: call paint
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/defaults-are-carried
        server: low-level
        fails:
          step: call sign_up
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/each-action
        server: low-level
        fails:
          step: call deploy
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/fields-are-carried
        server: low-level
        fails:
          step: call sign_up
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/form-is-flat
        fails:
          step: call sign_up
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/formats-and-labels
        server: low-level
        fails:
          step: call sign_up
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: elicit/refusal-is-handled
        fails:
          step: call deploy
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/arguments-not-echoed
        fails:
          step: call log_in
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/failure-in-result
        transport: stdio
        fails:
          step: 'call order #4'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/failure-in-result
        transport: http
        fails:
          step: call order
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/invalid-arguments-in-result
        fails:
          step: call resize
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/invalid-output-stays-private
        fails:
          step: call balance
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/malformed-call
        transport: http
        fails:
          step: 'request tools/call #5'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/nearly-a-name
        fails:
          step: call delete_file
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/removed-tool
        fails:
          step: call retired
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: error/unknown-tool
        fails:
          step: call present
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-accepts-params
        rows: [plain, empty-zero-and-false, wrapped-without-need]
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-accepts-params
        rows: [wrapped, near-misses-are-plain-text, byte-order-mark]
        fails:
          step: call texts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-allows-omitted
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-checks-after-change
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-checks-at-low-level
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-checks-method
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-checks-name
        fails:
          step: call météo
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-checks-params
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-checks-wrapped-params
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-compares-integers
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-demands-params
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-lists-annotations
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-nested-annotation
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-reads-any-case
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-refuses-raw-non-ascii
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-refuses-stray-param
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-unsafe-integer
        fails:
          step: call route
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: header/server-withholds-invalid
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/server-answers-post
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/server-checks-media-types
        fails:
          step: 'call quick #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/server-checks-origin
        fails:
          step: call quick
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/server-forbids-origin
        fails:
          step: call quick
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/stateless-has-no-get-or-delete
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/stateless-has-no-session
        fails:
          step: call reporting
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/stream-is-not-buffered
        fails:
          step: call reporting
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/stream-is-not-cached
        fails:
          step: call reporting
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/unknown-method
        fails:
          step: request tools/list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/version-header-is-needed
        fails:
          step: call quick
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: http/version-header-must-agree
        fails:
          step: call quick
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/added-tool-validated
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/arguments-left-out
        fails:
          step: call bare
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/closed-schema-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/converted-argument
        fails:
          step: call width
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/custom-check
        transport: stdio
        fails:
          step: 'call halve #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/custom-check
        transport: http
        fails:
          step: call halve
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/defaults
        fails:
          step: call search
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/extra-argument-as-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/invalid-arguments
        rows: missing
        fails:
          step: 'call lookup_service_owner #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/invalid-arguments
        rows: [missing, wrong-type]
        transport: stdio
        fails:
          step: 'call lookup_service_owner #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/invalid-arguments
        rows: [wrong-type, path]
        transport: http
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/invalid-arguments
        rows: path
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/json-text-stays-text
        fails:
          step: call note
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/large-integer
        fails:
          step: call typed
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/low-level-follows-changes
        fails:
          step: call take
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/low-level-validates
        fails:
          step: call scale
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/no-coercion
        fails:
          step: call typed
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/open-input
        fails:
          step: call bare
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/own-schema
        fails:
          step: call count
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/parameter-names
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/required
        transport: http
        fails:
          step: 'call assign #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/required
        transport: stdio
        fails:
          step: 'call assign #6'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/strings-arrive
        fails:
          step: call typed
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/undeclared-argument
        server: low-level
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/undeclared-argument
        transport: http
        fails:
          step: call lookup_service_owner
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/union-of-inputs
        fails:
          step: call shape
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/values-arrive
        fails:
          step: call typed
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/wrong-types
        transport: stdio
        fails:
          step: 'call typed #14'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: input/wrong-types
        transport: http
        fails:
          step: call typed
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: interop/changes
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: interop/failures
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: interop/pages
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: interop/typed-round-trip
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/cancelled-probe
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/refused-handshake-names-revisions
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/server-answers-discover
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/server-needs-no-earlier-request
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/server-needs-no-one-connection
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/unknown-capabilities-are-harmless
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/unsupported-revision-is-refused
        fails:
          step: 'call greet #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: lifecycle/unsupported-revision-over-http
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/current-tools
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/declared-and-answered
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/many-tools
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/no-tools
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/order-as-registered
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/same-for-everyone
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: list/stable-order
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: listen/no-progress
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: listen/not-subscribed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: listen/only-what-was-asked
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: listen/several
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: log/call-survives-without-a-stream
        mode: json
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: log/invalid-level-in-request
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: log/message-has-data
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: log/own-stream
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: log/server-keeps-any-data
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: log/server-sends-messages
        fails:
          step: call work
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/keys-are-well-formed
        server: [low-level, high-level]
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/logs-only-on-request
        fails:
          step: call diarist
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/missing-key-is-refused
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/missing-key-over-http
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/server-ignores-identity
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/server-names-itself
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: meta/server-takes-foreign-keys
        fails:
          step: call echo
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: mrtr/rounds-of-a-read-and-a-get
        server: low-level
        fails:
          step: read notes://app/days/monday
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: mrtr/several-keys
        server: low-level
        fails:
          step: call deploy
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/allowed-hosts
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/allowed-origins
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/allowed-origins-are-exact
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/allowed-origins-need-none
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/allowed-origins-status
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/body-limit
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/body-limit-can-be-high
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/handler-knows-its-client
        fails:
          step: call looks
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/handler-reads-headers
        fails:
          step: call looks
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/json-answers
        mode: json
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/loopback-hosts
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/loopback-refuses-odd-ports
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/loopback-refuses-other-hosts
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: option/streamed-answers
        fails:
          step: await running
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/any-root
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/any-root-enforced
        fails:
          step: call good
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/empty-and-null-are-present
        fails:
          step: call empty
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/enforced
        fails:
          step: call relay
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/enforced-after-change
        fails:
          step: call changing
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/enforced-at-low-level
        fails:
          step: call good
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/enforced-on-whole-result
        fails:
          step: call good
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/failure-is-exempt
        fails:
          step: call good
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/listed-as-written
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/not-finite
        fails:
          step: call finite
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/text-agrees
        fails:
          step: call report
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/text-agrees-after-conversion
        fails:
          step: call exact
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/values-unchanged
        fails:
          step: call falsy
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: output/without-schema
        fails:
          step: call summary
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: paging/invalid-cursor
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: paging/refused-cursor
        fails:
          step: 'list #3'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: paging/stable-cursors
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: progress/server-drops-late-reports
        fails:
          step: call relay
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: progress/server-sends-reports
        fails:
          step: call count
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: progress/token-is-repeated
        fails:
          step: call count
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/announcement-delivered
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/current-prompts
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/fields-listed
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/listing-shape
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/new-title
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/optional-arguments
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/replaced
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/same-for-everyone
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/server-announces
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/server-pages
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: prompt/update-sets-meta-and-icons
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/announcement-delivered
        fails:
          step: list resources
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/cache-hints
        fails:
          step: list resources
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/capabilities-match
        fails:
          step: list resources
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/fields-listed
        fails:
          step: list resources
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/handler-asks
        fails:
          step: read notes://app/days/monday
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/handler-reports
        fails:
          step: read notes://app/days/monday
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/listen-cancelled
        fails:
          step: list prompts
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/listen-filters
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/server-checks-name
        fails:
          step: request resources/read
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/server-pages
        fails:
          step: list resources
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: resource/several-contents
        fails:
          step: read notes://app/all
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/audio-shape
        fails:
          step: call audio
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/block-shapes
        fails:
          step: call text
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/blocks-unchanged
        fails:
          step: call show
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/content-always-present
        fails:
          step: call nothing
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/error-result-unchanged
        fails:
          step: call text
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/extra-fields
        fails:
          step: call explicit
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/large
        fails:
          step: call report
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/malformed-block
        fails:
          step: call text
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/meta-unchanged
        fails:
          step: call receipt
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/over-http
        fails:
          step: call show
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: result/text-unchanged
        fails:
          step: call empty
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: roots/list-is-carried
        server: low-level
        fails:
          step: call look
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/id-is-free-once-answered
        transport: http
        fails:
          step: request tools/call
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/own-error-codes
        transport: http
        fails:
          step: request tools/call
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/results-state-their-type
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/server-codes-for-broken-bodies
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/server-echoes-ids
        fails:
          step: request tools/list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/server-invalid-params
        rows: cursor-is-an-object
        fails:
          step: request tools/list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/server-leaves-notifications-unanswered
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/server-overlaps-calls
        fails:
          step: call quick
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/server-unknown-method
        fails:
          step: request tools/list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: rpc/text-is-utf8
        server: low-level
        fails:
          step: call translate
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: sample/fields-are-carried
        server: low-level
        fails:
          step: call think
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: sample/plain-exchange
        server: low-level
        fails:
          step: call think
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/keywords
        rows: map
        transport: stdio
        fails:
          step: 'call take #2'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/keywords
        rows: [enum, items, tuple, nested-object, closed-object, one-of]
        transport: stdio
        fails:
          step: 'call take #3'
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/keywords
        rows: [inclusive-bounds, length, pattern, item-count, any-of]
        fails:
          step: call take
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/keywords
        transport: http
        fails:
          step: call take
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/length-in-characters
        fails:
          step: call take
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/listed-as-written
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/notes-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/server-dialects
        fails:
          step: call probe
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/server-network-ref
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/server-older-dialect
        fails:
          step: call probe
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/server-unknown-dialect
        fails:
          step: call probe
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: schema/server-unresolved-ref
        fails:
          step: call probe
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: signature/rust/arguments
        fails:
          step: call typed
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: signature/rust/comments
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: signature/rust/panic
        fails:
          step: call fine
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: signature/rust/results
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: signature/rust/unencodable
        fails:
          step: call fine
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: stdio/long-line
        server: low-level
        fails:
          step: call echo
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: stdio/one-message-to-a-line
        server: [low-level, high-level]
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: stdio/server-exits-at-end-of-input
        fails:
          step: call greet
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/annotations-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/bare-definition
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/case-sensitive-server
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/description-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/icons-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/malformed-definition
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/tools/1/inputSchema/type: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/meta-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/replaced-once
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/title-listed
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/unusual-names
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing
      - scenario: tool/valid-names
        fails:
          step: list
          outcome: malformed
          got:
            well-formed/result/cacheScope: is missing
            well-formed/result/ttlMs: is missing

  - reason: >-
      Arguments are checked only against the handler's Rust types. A range, length or pattern from
      #[schemars(...)] is listed but not enforced, so the handler runs with arguments that its
      schema forbids. The case then ends at a listing that lacks the required ttlMs and cacheScope.
    releases: ">=3.0,<3.5.1"
    revisions: '2026-07-28'
    transport: stdio
    cases:
      - scenario: articles/owner-arguments
        fails:
          - {step: 'call lookup_service_owner #5', outcome: tool, got: {handler/calls: '1'}}
          - {step: 'call lookup_service_owner #6', outcome: tool, got: {handler/calls: '2'}}
          - {step: 'call lookup_service_owner #7', outcome: tool, got: {handler/calls: '3'}}
          - {step: 'call lookup_service_owner #8', outcome: tool, got: {handler/calls: '4'}}
          - {step: 'call lookup_service_owner #9', outcome: tool, got: {handler/calls: '5'}}
          - {step: 'call lookup_service_owner #10', outcome: tool, got: {handler/calls: '6'}}
          - {step: 'call lookup_service_owner #11', outcome: tool, got: {handler/calls: '7'}}
          - {step: 'call lookup_service_owner #12', outcome: tool, got: {handler/calls: '8'}}
          - {step: 'call lookup_service_owner #13', outcome: tool, got: {handler/calls: '9'}}
          - {step: 'call lookup_service_owner #14', outcome: tool, got: {handler/calls: '10'}}
          - {step: 'call lookup_service_owner #15', outcome: tool, got: {handler/calls: '11'}}
          - {step: 'call lookup_service_owner #16', outcome: tool, got: {handler/calls: '12'}}
          - {step: 'call lookup_service_owner #17', outcome: tool, got: {handler/calls: '13'}}
          - step: 'call lookup_service_owner #18'
            outcome: malformed
            got:
              well-formed/result/cacheScope: is missing
              well-formed/result/ttlMs: is missing
