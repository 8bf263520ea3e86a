title: A Go struct's tags name, describe and hide its fields
level: advice
server: high-level
tools:
  - {name: described, native: {go: Scalars}}
  - {name: tagged, native: {go: Tagged}}
steps:
  - connect
  - list
  - expect:
      tools:
        described: {inputSchema: {properties: {text: {description: any text}}}}
        tagged:
          inputSchema: {properties: {Untagged: {type: string}, Hidden: {$$absent: true}, "-": {$$absent: true}}}
