title: A schema made from a signature is valid under the dialect that applies to it
covers: [schema.valid-for-dialect, input.valid-schema, input.root-object, input.legacy-shape]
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
          # Only a valid schema accepts anything, and this sample follows every `$ref`.
          inputSchema: &valid
            $$accepts:
              - anything: [1]
                pair: [a, 1]
                share: 0.5
                maybe: null
                home: {name: flat, within: [{name: town, within: [{name: land}]}]}
                work: {name: shop}
          outputSchema: *valid
