title: No message goes out on two streams, and no response on the GET stream
covers: [http.no-broadcast, http.get-stream-no-responses]
# With a server that offers no GET stream (status 405), `listen` skips the case.
server: low-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:held"
  - from: "_tools.yaml:quick"
steps:
  - connect
  - listen
  - call: {tool: held, progress: true, as: running}
  - mutate-schema: {tool: added}
  - call: {tool: quick}
  - release: held
  - await: running
  # Once this change has arrived, so has all that went before it on the GET stream.
  - mutate-schema: {tool: added, remove: true}
  - expect:
      history:
        server:
          $$all-of:
            - $$filter: {keep: {method: notifications/tools/list_changed}, match: {$$length: 2}}
            - $$filter: {keep: {method: notifications/progress}, match: {$$length: {$$any-of: [0, 1]}}}
        http:
          $$filter:
            keep: {verb: GET}
            match: {$$each: {events: {$$not: {$$contains: {data: {id: {$$type: integer}, method: {$$absent: true}}}}}}}
