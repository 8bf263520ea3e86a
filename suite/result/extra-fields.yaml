title: A field that the protocol does not define does not spoil a result
level: advice
covers: [result.extra-fields, result.is-error-default]
# A Python handler can return a whole result, and so add a field to it, from 1.19.0.
server: high-level
tools:
  - name: extended
    handler:
      result: {content: [{type: text, text: paid, x-lang: en}], x-cost: 3}
  - name: explicit
    handler:
      result: {content: [{type: text, text: paid}], isError: false}
steps:
  - connect
  - call: {tool: explicit}
  - expect: &paid
      result: {content: [{type: text, text: paid}]}
  - call: {tool: extended}
  - expect: *paid
