title: Each prompt is listed with its name and the names of its arguments
covers: [prompt.list-shape]
prompts: [{name: bare}, {name: review, arguments: [{name: code, required: true}]}]
steps:
  - connect
  - list: {of: prompts}
  - expect:
      result:
        prompts:
          $$all-of:
            - $$contains: {name: bare, arguments: {$$optional: []}}
            - $$contains: {name: review, arguments: [{name: code}]}
