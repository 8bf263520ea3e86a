title: A server answers server/discover, at any time, with its revisions and capabilities
covers: [discover.implemented, version.extension-ids]
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - expect: &discovered
      result:
        supportedVersions: {$$contains: 2026-07-28}
        capabilities:
          tools: {$$type: object}
          $$schema:
            properties:
              extensions:
                propertyNames:
                  pattern: '^[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?)*/([A-Za-z0-9]([\w.-]*[A-Za-z0-9])?)?$'
  - call: {tool: greet}
  - request: {method: server/discover}
  - expect: *discovered
