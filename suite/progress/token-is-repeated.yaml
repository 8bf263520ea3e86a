title: Progress goes out under the call's own token, in order, and never after the response
covers: [progress.known-token, progress.increases, progress.stops, rpc.notification-no-id]
tools:
  - {name: count, handler: {progress: [{progress: 1}, {progress: 2}], returns: done}}
each:
  integer: {token: 7}
  digits-in-a-string: {token: "7"}
steps:
  - connect
  - call: {tool: count, meta: {progressToken: {$$row: token}}}
  - list
  - expect:
      history:
        server:
          $$filter:
            keep: {$$any-of: [{method: notifications/progress}, {result: {content: {$$type: array}}}]}
            # A server is free to drop any report.
            match:
              $$any-of:
                - - &one {id: {$$absent: true}, params: {progressToken: {$$row: token}, progress: 1}}
                  - &two {id: {$$absent: true}, params: {progressToken: {$$row: token}, progress: 2}}
                  - &response {result: {content: [{text: done}]}}
                - [*one, *response]
                - [*two, *response]
                - [*response]
