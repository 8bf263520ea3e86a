title: In a session, the stream of a call carries neither the progress of another call nor a list change
level: should
covers: [http.stream-related-legacy]
server: high-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - {name: first, from: "_tools.yaml:held"}
  - {name: second, from: "_tools.yaml:held"}
steps:
  - connect
  - listen
  - request: {id: 1, method: tools/call, params: {name: first, _meta: {progressToken: one}}, as: one}
  - request: {id: 2, method: tools/call, params: {name: second, _meta: {progressToken: two}}, as: two}
  - mutate-schema: {tool: added}
  - release: first
  - await: one
  - release: second
  - await: two
  - expect:
      history:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match:
              - events:
                  $$filter:
                    keep: &notification {data: {method: {$$type: string}}}
                    match: {$$any-of: [[], [{data: {params: {progressToken: one}}}]]}
              - events:
                  $$filter:
                    keep: *notification
                    match: {$$any-of: [[], [{data: {params: {progressToken: two}}}]]}
