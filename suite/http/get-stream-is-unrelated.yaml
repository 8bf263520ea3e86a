title: The GET stream carries list changes, and not the progress of a running call
level: should
covers: [http.get-stream-unrelated]
# With a server that offers no GET stream (status 405), `listen` skips the case.
server: high-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:held"
steps:
  - connect
  - listen
  - call: {tool: held, progress: true, as: running}
  - wait: {server: {method: notifications/progress}}
  - mutate-schema: {tool: added}
  - release: held
  - await: running
  - expect:
      history:
        http:
          $$filter:
            keep: {verb: GET}
            match:
              $$contains: {events: {$$contains: {data: {method: notifications/tools/list_changed}}}}
              $$each: {events: {$$not: {$$contains: {data: {method: notifications/progress}}}}}
