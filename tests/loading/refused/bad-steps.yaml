title: Bad steps
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - lsit  # refused: did you mean "list"?
  - cal: {tool: echo}  # refused: did you mean "call"?
  - call: {tol: echo}  # refused: did you mean "tool"?
  - call: echo  # refused: must be a mapping
  - {call: {tool: echo}, expect: {result: {}}}  # refused: more than one step
  - send: {reply: true}  # refused: needs message, text or verb
  - wait: {}  # refused: is empty
  - save: {id: /id}  # refused: below /result
  - mutate-schema: {tool: echo, remove: true, outputSchema: {}}  # refused: both remove a tool and change it
  - list
  - expect: {result: {}}
