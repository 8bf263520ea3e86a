title: Every finished call has a content list, even with nothing to put in it
covers: [result.content-required]
tools:
  - {name: nothing, handler: {result: {content: []}}}
  - {name: data, handler: {returns: {count: 3}}}
  - {name: no_data, handler: {returns: {}}}
  - {name: failing, handler: {fails: no such record}}
steps:
  - connect
  - call: {tool: nothing}
  - expect: &has-content
      result: {content: {$$type: array}}
  - call: {tool: data}
  - expect: *has-content
  - call: {tool: no_data}
  - expect: *has-content
  - call: {tool: failing}
  - expect:
      any-of:
        - error: {kind: tool, result: {content: {$$type: array}}}
        - error: {kind: protocol}
