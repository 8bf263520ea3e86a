title: A name that is nearly a tool's does not run that tool
level: advice
covers: [tool.name-is-identifier]
tools:
  - {name: delete_file, handler: {returns: done}}
steps:
  - connect
  - call: {tool: delete, arguments: {}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {tool: delete_file, calls: 0}}
  - call: {tool: delete_files, arguments: {}}
  - expect: *refused
  - call: {tool: delete-file, arguments: {}}
  - expect: *refused
  - call: {tool: Delete_File, arguments: {}}
  - expect: *refused
  - call: {tool: " delete_file ", arguments: {}}
  - expect: *refused
  - call: {tool: files.delete_file, arguments: {}}
  - expect: *refused
  - request: {method: tools/call, params: {name: "", arguments: {}}}
  - expect: *refused
  - call: {tool: delete_file, arguments: {}}
  - expect: {result: {}, handler: {calls: 1}}
