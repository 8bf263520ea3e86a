title: After a change and a new listing, a client goes by the new output schema alone
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - name: deployment
    outputSchema:
      type: object
      properties:
        id: {type: string}
        state: {enum: [running, failed]}
        age: {type: integer}
      required: [id, state]
      additionalProperties: false
    handler: {echoes: true}
each:
  add-optional-property:
    patch: [{op: add, path: /outputSchema/properties/zone, value: {type: string}}]
    fits: {id: d1, state: running, zone: eu}
    breaks: {id: d1, state: running, zone: 1}
  add-required-property:
    patch:
      - {op: add, path: /outputSchema/properties/zone, value: {type: string}}
      - {op: add, path: /outputSchema/required/-, value: zone}
    fits: {id: d1, state: running, zone: eu}
    breaks: {id: d1, state: running}
  remove-property:
    patch: [{op: remove, path: /outputSchema/properties/age}]
    fits: {id: d1, state: running}
    breaks: {id: d1, state: running, age: 3}
  rename-property:
    patch:
      - {op: move, from: /outputSchema/properties/id, path: /outputSchema/properties/key}
      - {op: replace, path: /outputSchema/required/0, value: key}
    fits: {key: d1, state: running}
    breaks: {id: d1, state: running}
  change-type:
    patch: [{op: replace, path: /outputSchema/properties/id/type, value: integer}]
    fits: {id: 1, state: running}
    breaks: {id: d1, state: running}
  add-enum-value:
    patch: [{op: add, path: /outputSchema/properties/state/enum/-, value: queued}]
    fits: {id: d1, state: queued}
    breaks: {id: d1, state: paused}
  remove-enum-value:
    patch: [{op: remove, path: /outputSchema/properties/state/enum/1}]
    fits: {id: d1, state: running}
    breaks: {id: d1, state: failed}
steps:
  - connect
  - list
  - call: {tool: deployment, arguments: {id: d1, state: failed, age: 3}}
  - mutate-schema: {tool: deployment, patch: {$$row: patch}}
  - list
  - call: {tool: deployment, arguments: {$$row: fits}}
  - expect: {result: {structuredContent: {$$row: fits}}}
  - call: {tool: deployment, arguments: {$$row: breaks}}
  - expect: {error: {kind: client}, handler: {calls: 3}}
