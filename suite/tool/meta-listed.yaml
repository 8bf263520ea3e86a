title: A tool's _meta is listed with every value, empty ones included
level: advice
revisions: ">=2025-06-18"
tools:
  - name: tagged
    _meta: &meta
      example.test/owner: {team: commerce, on_call: [ana, bo], deputy: null}
      example.test/cost: 0
      example.test/beta: false
      example.test/note: ""
  - {name: bare}
steps:
  - connect
  - list
  - expect:
      tools:
        tagged: {_meta: *meta}
        bare: {$$not: {_meta: {example.test/cost: 0}}}
