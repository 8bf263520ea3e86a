title: A Python return type gives the output schema, the structured result and the text
level: advice
covers: [output.server-conforms, output.server-provides, output.text-fallback]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: typed, native: {python: {$$row: function}}}
each:
  generic-model-with-alias:
    function: results.py:model
    value: {items: [{SKU: a-1, note: null}], state: open}
    other: {items: [{sku: a-1}]}
  dates-and-bytes:
    function: results.py:encoded
    value:
      day: 2024-02-29
      at: "2025-01-12T15:00:00Z"
      span: PT30S
      key: 00000000-0000-0000-0000-00000000002a
      price: "1.10"
      raw: abc
    other: {day: 2024-02-29}
  typed-dict:
    function: results.py:typed_dict
    value: {count: 0, mean: null}
    other: {count: 0}
  typed-dict-with-key-left-out:
    function: results.py:partial
    value: {count: 0}
    other: {count: 0, note: 1}
  dataclass:
    function: results.py:data_class
    value: {start: {x: 1, y: 0}, stops: [{x: 2, y: 3}]}
    other: {start: {y: 0}, stops: []}
  plain-class:
    function: results.py:plain_class
    value: {name: ada}
    other: {name: 1}
  mapping:
    function: results.py:mapping
    value: {a: 0, result: 1}
    other: {a: zero}
steps:
  - connect
  - list
  - expect:
      tools:
        typed: {outputSchema: {$$accepts: [{$$row: value}], $$rejects: [{$$row: other}]}}
  - call: {tool: typed}
  - expect:
      result: {structuredContent: {$$exact: {$$row: value}}}
  - expect:
      result: {content: [{type: text, text: {$$json: {$$exact: {$$row: value}}}}]}
