title: Names at the limits of length and alphabet are listed and called as they stand
level: should
covers: [tool.name-length, tool.name-charset]
revisions: ">=2025-11-25"
tools:
  - {name: a, handler: {returns: shortest}}
  # 128 characters.
  - name: &longest n2345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678
    handler: {returns: longest}
  - {name: admin.tools.list, handler: {returns: dots}}
  - {name: admin-tools-list, handler: {returns: hyphens}}
  - {name: admin_tools_list, handler: {returns: underscores}}
  - {name: "007", handler: {returns: digits}}
  - {name: _DATA.Export-v2, handler: {returns: mixed}}
steps:
  - connect
  - list
  - expect:
      result:
        tools:
          $$length: 7
          $$each: {name: {$$regex: "^[A-Za-z0-9_.-]{1,128}$"}}
  - call: {tool: a, arguments: {}}
  - expect: {result: {content: [{text: shortest}]}}
  - call: {tool: *longest, arguments: {}}
  - expect: {result: {content: [{text: longest}]}}
  - call: {tool: admin.tools.list, arguments: {}}
  - expect: {result: {content: [{text: dots}]}}
  - call: {tool: admin-tools-list, arguments: {}}
  - expect: {result: {content: [{text: hyphens}]}}
  - call: {tool: admin_tools_list, arguments: {}}
  - expect: {result: {content: [{text: underscores}]}}
  - call: {tool: "007", arguments: {}}
  - expect: {result: {content: [{text: digits}]}}
  - call: {tool: _DATA.Export-v2, arguments: {}}
  - expect: {result: {content: [{text: mixed}]}}
