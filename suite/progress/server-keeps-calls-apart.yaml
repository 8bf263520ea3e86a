title: Two calls in flight never get each other's progress
covers: [progress.known-token]
tools:
  - {name: slow, handler: {progress: [{progress: 1}], waits: true, returns: late}}
  - {name: quick, handler: {progress: [{progress: 50}], returns: soon}}
steps:
  - connect
  - call: {tool: slow, meta: {progressToken: for-slow}, as: held}
  - call: {tool: quick, meta: {progressToken: for-quick}, as: passing}
  - release: slow
  - await: passing
  - await: held
  - expect:
      history:
        server:
          $$not:
            $$contains:
              method: notifications/progress
              params:
                $$not:
                  $$any-of:
                    - {progressToken: for-slow, progress: 1}
                    - {progressToken: for-quick, progress: 50}
