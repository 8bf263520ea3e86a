title: Each hint is listed as it was given, whether true, false or left out
level: advice
revisions: ">=2025-03-26"
tools:
  - name: reads
    annotations: &reads
      {readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false}
  - name: writes
    annotations: &writes
      {readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true}
  - {name: retries, annotations: &retries {title: Retry, idempotentHint: true}}
  - {name: local, annotations: &local {openWorldHint: false}}
steps:
  - connect
  - list
  - expect:
      tools:
        reads: {annotations: {$$exact: *reads}}
        writes: {annotations: {$$exact: *writes}}
        retries: {annotations: {$$exact: *retries}}
        local: {annotations: {$$exact: *local}}
