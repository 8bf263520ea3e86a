title: A schema made from a signature is written in 2020-12
level: should
covers: [schema.prefer-2020-12]
server: high-level
revisions: ">=2025-11-25"
tools:
  - from: "_tools.yaml:intricate"
steps:
  - connect
  - list
  - expect:
      tools:
        intricate:
          inputSchema: &recommended
            $schema:
              $$any-of:
                - $$absent: true
                - https://json-schema.org/draft/2020-12/schema
                - https://json-schema.org/draft/2020-12/schema#
            $$rejects: [{pair: [1, a]}]
          outputSchema: *recommended
