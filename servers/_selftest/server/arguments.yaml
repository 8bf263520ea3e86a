title: "`handle` holds the arguments just as the handler received them"
tools:
  - name: take
    inputSchema:
      type: object
      properties:
        text: {type: string}
        whole: {type: integer}
        part: {type: number}
        flag: {type: boolean}
        items: {type: array, items: {type: string}}
      required: [text, whole, part, flag, items]
steps:
  - connect
  - call:
      tool: take
      arguments: &arguments {text: " Né\n☃ ", whole: 0, part: -1.5, flag: false, items: []}
  - expect: {handler: {calls: 1, arguments: {$$exact: *arguments}}}
