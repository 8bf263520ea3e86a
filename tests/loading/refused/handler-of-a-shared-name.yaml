title: Handler of a shared name
tools: [{name: review, handler: {returns: done}}]
prompts: [{name: review, handler: {returns: Review this.}}]
steps:
  - connect
  - call: {tool: review}
  - expect: {handler: {calls: 1}}  # refused: a prompt and a tool are named "review"
  - mutate-schema: {prompt: review, rename: critique}
  - call: {tool: review}
  - expect: {handler: {calls: 2}}
