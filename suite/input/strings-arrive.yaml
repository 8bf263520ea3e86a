title: A string reaches the handler character for character
level: advice
tools:
  - from: "_tools.yaml:typed"
steps:
  - connect
  - call: {tool: typed, arguments: &empty {string: ""}}
  - expect: {handler: {arguments: {$$exact: *empty}}}
  - call: {tool: typed, arguments: &padded {string: " \tPadded  Text \r\n"}}
  - expect: {handler: {arguments: *padded}}
  - call: {tool: typed, arguments: &marks {string: "\"a\" 'b' \\n <c> &amp; %20 {d} ${e} %s"}}
  - expect: {handler: {arguments: *marks}}
  - call: {tool: typed, arguments: &controls {string: "\uFEFF\0\e\x7F\x85\u2028\u2029"}}
  - expect: {handler: {arguments: *controls}}
  # Both spellings of é, and a ligature, which normalising would change.
  - call: {tool: typed, arguments: &foreign {string: "\u00E9 e\u0301 \uFB01 大きさ 📏"}}
  - expect: {handler: {arguments: *foreign}}
  - call: {tool: typed, arguments: &digits {string: "007"}}
  - expect: {handler: {arguments: *digits}}
  - call: {tool: typed, arguments: &date {string: "2026-07-28T10:00:00+02:00"}}
  - expect: {handler: {arguments: *date}}
