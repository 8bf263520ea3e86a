title: Text reaches the caller character for character
level: advice
tools:
  - {name: empty, handler: {returns: ""}}
  - {name: spaces, handler: {returns: &spaces "  two\n\nlines\r\n\tand a tab \n"}}
  - {name: json, handler: {returns: &json '{"b":1,  "a":[1.0, null]}'}}
  - {name: word, handler: {returns: "null"}}
  - {name: escapes, handler: {returns: &escapes '"C:\new\u0041" <b>&amp;</b> %20 {0}'}}
  - {name: controls, handler: {returns: &controls "\0\e[31m\x7f\x85\u2028\u2029\ufeff"}}
  # Both spellings of é, which normalisation would make one.
  - {name: scripts, handler: {returns: &scripts "\u00e9 e\u0301 日本語 שלום 🦀"}}
steps:
  - connect
  - call: {tool: empty}
  - expect: {result: {content: [{type: text, text: ""}]}}
  - call: {tool: spaces}
  - expect: {result: {content: [{type: text, text: *spaces}]}}
  - call: {tool: json}
  - expect: {result: {content: [{type: text, text: *json}]}}
  - call: {tool: word}
  - expect: {result: {content: [{type: text, text: "null"}]}}
  - call: {tool: escapes}
  - expect: {result: {content: [{type: text, text: *escapes}]}}
  - call: {tool: controls}
  - expect: {result: {content: [{type: text, text: *controls}]}}
  - call: {tool: scripts}
  - expect: {result: {content: [{type: text, text: *scripts}]}}
