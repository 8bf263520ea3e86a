title: Every JSON value reaches the caller as the handler returned it
level: advice
revisions: ">=2025-06-18"
tools:
  - name: falsy
    outputSchema: &open {type: object}
    handler:
      returns: &falsy {none: null, zero: 0, off: false, text: "", list: [], object: {}}
  - name: numbers
    outputSchema: *open
    handler:
      returns: &numbers
        whole: [1, -1, 2147483648, 9007199254740991, -9007199254740991]
        fractions: [0.1, 0.30000000000000004, -1.5e-7, 5e-324, 1.7976931348623157e308]
        on: true
  - name: strings
    outputSchema: *open
    handler:
      returns: &strings
        lookalikes: ["5", "true", "null", "NaN", "[1]", '{"a": 1}', "2025-01-12T15:00:58+00:00"]
        characters: [" a\r\n", "\0\x7f\u2028", '\n"', "\u00e9 e\u0301 🦀"]
  - name: nested
    outputSchema: *open
    handler:
      returns: &nested
        rows: [{id: 2, parent: null}, {id: 1, tags: [b, a, b]}, null, [[], [null]]]
        a: {b: {c: {d: {e: {f: {g: {h: null}}}}}}}
  - name: keys
    outputSchema: *open
    handler:
      returns: &keys
        {"": 1, a b: 2, a.b/c: 3, snake_case: 4, camelCase: 5, Key: 6, key: 7, "0": 8, 名前: 9}
  # None of these may be taken for a part of the result itself.
  - name: protocol_keys
    outputSchema: *open
    handler:
      returns: &protocol-keys
        {content: [1], structuredContent: 2, isError: true, _meta: 3, result: 4, type: text, $ref: 5}
  - {name: empty, outputSchema: *open, handler: {returns: {}}}
steps:
  - connect
  - call: {tool: falsy}
  - expect: {result: {structuredContent: {$$exact: *falsy}}}
  - call: {tool: numbers}
  - expect: {result: {structuredContent: {$$exact: *numbers}}}
  - call: {tool: strings}
  - expect: {result: {structuredContent: {$$exact: *strings}}}
  - call: {tool: nested}
  - expect: {result: {structuredContent: {$$exact: *nested}}}
  - call: {tool: keys}
  - expect: {result: {structuredContent: {$$exact: *keys}}}
  - call: {tool: protocol_keys}
  - expect: {result: {structuredContent: {$$exact: *protocol-keys}}}
  - call: {tool: empty}
  - expect: {result: {structuredContent: {$$exact: {}}}}
