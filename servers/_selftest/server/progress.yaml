title: A handler reports the progress in each `do`, sends `resume`, and waits for its answer
level: advice
tools:
  - name: slow
    handler:
      progress: &reports [{progress: 1, total: 2}, {progress: 2, total: 2}]
      waits: true
      returns: late
steps:
  - connect
  - call: {tool: slow, arguments: {}, progress: true, as: held}
  - pause: 0.02  # An SDK may drop a report that is sent together with the result.
  - release: slow
  - await: held
  - expect: {result: {content: [{text: late}]}, progress: *reports}
