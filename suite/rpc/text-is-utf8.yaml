title: Text outside ASCII crosses in UTF-8 both ways, unchanged
covers: [rpc.utf8]
client: {$$row: client}
server: {$$row: server}
revisions: ">=2025-03-26"
tools:
  - {name: translate, handler: {returns: &answer "Ελληνικά 日本語 🎉 e\u0301 \u00a0\ufeff\ufffd"}}
each:
  server: {client: raw, server: low-level}
  client: {client: sdk, server: raw}
steps:
  - connect
  - call: {tool: translate, arguments: &question {clé: "naïve ☃ 𝄞 עברית"}}
  - expect: {result: {content: [{text: *answer}]}, handler: {arguments: *question}}
