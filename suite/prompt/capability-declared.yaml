title: A server with a prompt declares prompts
covers: [prompt.capability-declared]
prompts: [{name: bare}]
steps:
  - connect
  - expect: {result: {capabilities: {prompts: {$$type: object}}}}
