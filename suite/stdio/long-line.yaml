title: A message that takes many reads of the pipe arrives whole, wherever they split a character
covers: [stdio.one-line]
client: {$$row: client}
server: {$$row: server}
transports: [stdio]
tools:
  - {name: echo, handler: {echoes: true}}
each:
  server: {client: raw, server: low-level}
  client: {client: sdk, server: raw}
steps:
  - connect
  - call:
      tool: echo
      # About 150 kB, where a pipe holds 64 kB.
      arguments: &long
        a: &a 🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉🎉日本語🎉
        b: &b [*a, *a, *a, *a, *a, *a, *a, *a]
        c: &c [*b, *b, *b, *b, *b, *b, *b, *b]
        d: [*c, *c, *c, *c, *c, *c, *c, *c]
  - expect: {result: {content: [{text: {$$json: {$$schema: {const: *long}}}}]}}
