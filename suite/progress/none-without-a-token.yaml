title: A call that gives no token gets no progress, even after one that did
covers: [progress.known-token]
tools:
  - {name: count, handler: {progress: [{progress: 1}], returns: done}}
steps:
  - connect
  - call: {tool: count, progress: true}
  - call: {tool: count}
  - expect:
      result: {content: [{text: done}]}
      wire: &silent {server: {$$not: {$$contains: {method: notifications/progress}}}}
  - call: {tool: count, meta: {com.example/tenant: blue}}
  - expect: {wire: *silent}
