title: A tool with nothing but a name is listed with a valid input schema for objects
covers: [tool.required-fields, input.root-object, input.valid-schema, input.legacy-shape]
# On the low-level server, this would be the handler's doing.
server: high-level
tools:
  - {name: bare}
  - {name: empty, inputSchema: {type: object, properties: {}}}
  - {name: closed, inputSchema: {type: object, additionalProperties: false}}
steps:
  - connect
  - list
  - expect:
      tools:
        bare: &sound {inputSchema: {type: object, $$accepts: [{}]}}
        empty: *sound
        closed: *sound
