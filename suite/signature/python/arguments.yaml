title: A Python parameter is listed, checked and handed over as its type says
level: advice
covers: [input.server-validates]
server: high-level
tools:
  - {name: typed, native: {python: {$$row: function}}}
each:
  primitives:
    function: arguments.py:primitives
    good: {text: "", count: 0, ratio: 2, on: false}
    received: "['', 0, 2.0, False]"
    bad: {text: "", count: 1.5, ratio: 2, on: false}
    worse: {text: 5, count: 0, ratio: 2, on: false}
  defaults:
    function: arguments.py:defaults
    good: {city: Oslo}
    received: "['Oslo', 3, True, 'none', []]"
    bad: {days: 1}
    worse: {city: Oslo, days: null}
  falsy-over-defaults:
    function: arguments.py:defaults
    good: {city: "", days: 0, metric: false, note: null, tags: [""]}
    received: "['', 0, False, None, ['']]"
    bad: {city: "", metric: []}
    worse: {city: "", tags: [1]}
  unions:
    function: arguments.py:unions
    good: {key: "7", limit: null}
    received: "['7', None, None]"
    bad: {key: 7}
    worse: {key: [7], limit: 1}
  enums-and-literals:
    function: arguments.py:choices
    good: {colour: green, rank: 0, mode: fast}
    received: "[<Colour.GREEN: 'green'>, <Rank.LOW: 0>, 'fast']"
    bad: {colour: GREEN, rank: 0}
    worse: {colour: green, rank: 0, mode: slow}
  containers:
    function: arguments.py:containers
    good: {ids: [2, 1, 2], point: [0.5, a], tags: [x], stock: {a: 0}}
    received: "[[2, 1, 2], (0.5, 'a'), {'x'}, {'a': 0}]"
    bad: {ids: [], point: [0.5, a, b], tags: [], stock: {}}
    worse: {ids: [], point: [0.5, a], tags: [], stock: {a: many}}
  constraints:
    function: arguments.py:constraints
    good: {size: 50}
    received: "[50, 'ab']"
    bad: {size: 51}
    worse: {size: 1, code: abc}
  dates-and-bytes:
    function: arguments.py:encoded
    good:
      day: 2024-02-29
      at: "2025-01-12T15:00:58+02:00"
      span: PT90S
      key: 00000000-0000-0000-0000-00000000002a
      price: "1.10"
      raw: abc
    received: >-
      [datetime.date(2024, 2, 29), '2025-01-12T15:00:58+02:00', datetime.timedelta(seconds=90),
      42, Decimal('1.10'), b'abc']
    bad: {day: 2024-02-29}
    worse: {day: [], at: [], span: [], key: [], price: [], raw: []}
  typed-dict-and-dataclass:
    function: structures.py:records
    good: {query: {text: a}, point: {x: 1}}
    received: "[{'text': 'a'}, Point(x=1, y=0)]"
    bad: {query: {limit: 1}, point: {x: 1}}
    worse: {query: {text: a}, point: {x: left}}
  nested-models:
    function: structures.py:nested
    good: {order: {lines: [{SKU: a-1}]}}
    received: "Order(lines=[Line(sku='a-1', count=1)])"
    bad: {order: {lines: [{sku: a-1}]}}
    worse: {lines: [{SKU: a-1}]}
  recursive-model:
    function: structures.py:recursive
    good: {root: {name: a, children: [{name: b}]}}
    received: "Node(name='a', children=[Node(name='b', children=[])])"
    bad: {root: {name: a, children: [{name: b, children: [{}]}]}}
    worse: {root: null}
  tagged-union:
    function: structures.py:tagged
    good: {shape: {kind: square, side: 2}}
    received: "Square(kind='square', side=2)"
    bad: {shape: {kind: square, radius: 2}}
    worse: {shape: {side: 2}}
  postponed-annotations:
    function: postponed.py:postponed
    good: {size: {width: 2}}
    received: "[Size(width=2), None]"
    bad: {size: {}}
    worse: {size: {width: 2}, count: many}
  alias:
    function: arguments.py:aliased
    good: {from: ada}
    received: "['ada']"
    bad: {sender: ada}
    worse: {from: 1}
  validation-alias:
    function: arguments.py:validation_aliased
    good: {pageSize: 5}
    received: "[5]"
    bad: {page_size: 5}
    worse: {pageSize: many}
  optional-text-that-is-json:
    function: arguments.py:optional_text
    good: {body: "null"}
    received: "['null']"
    bad: {}
    worse: {body: 1}
  unannotated:
    function: arguments.py:unannotated
    good: {value: a, count: 1}
    received: "['a', 1]"
    bad: {count: 1}
    worse: {value: a, count: many}
  positional-only:
    function: arguments.py:positional
    good: {count: 1}
    received: "[1]"
    bad: {}
    worse: {count: many}
  names-of-the-protocol:
    function: names.py:protocol_names
    good: {name: a, arguments: 1, ctx: 2, context: 3, self: 4, title: 5}
    received: "['a', 1, 2, 3, 4, 5]"
    bad: {name: a, arguments: 1, context: 3, self: 4, title: 5}
    worse: {name: a, arguments: 1, ctx: 2, context: 3, self: 4, title: five}
  names-of-model-methods:
    function: names.py:model_methods
    good: {schema: a, json: 1, copy: 2, validate: 3, model_dump: 4}
    received: "['a', 1, 2, 3, 4]"
    bad: {json: 1, copy: 2, validate: 3, model_dump: 4}
    worse: {schema: a, json: one, copy: 2, validate: 3, model_dump: 4}
  name-of-model-attribute:
    function: names.py:model_attribute
    good: {model_config: a}
    received: "['a']"
    bad: {}
    worse: {model_config: 1}
steps:
  - connect
  - list
  - expect:
      tools:
        typed:
          inputSchema: {$$accepts: [{$$row: good}], $$rejects: [{$$row: bad}, {$$row: worse}]}
  - call: {tool: typed, arguments: {$$row: bad}}
  - expect: &refused
      error: {kind: [tool, protocol]}
      handler: {calls: 0}
  - call: {tool: typed, arguments: {$$row: worse}}
  - expect: *refused
  - call: {tool: typed, arguments: {$$row: good}}
  - expect:
      result: {content: [{text: {$$row: received}}]}
      handler: {calls: 1}
