title: The listed schemas of lookup_service_owner say what was declared
level: advice
server: high-level
revisions: ">=2025-06-18"
tools:
  - from: {$$row: tool}
each:
  declared: {tool: "_tools.yaml:lookup_service_owner"}
  hand-written: {tool: "_tools.yaml:hand_written_lookup"}
steps:
  - connect
  - list
  - expect:
      tools:
        lookup_service_owner:
          description: Find the team that owns a service
          inputSchema:
            properties: {service_id: {type: string, pattern: "^[a-z][a-z0-9-]{0,39}$"}}
            required: [service_id]
          outputSchema:
            $$accepts:
              - {service_id: checkout, team: commerce-platform, runbook_path: /runbooks/checkout}
            $$rejects:
              - {service_id: checkout, team: commerce-platform}
              - {service_id: checkout, team: 7, runbook_path: /runbooks/checkout}
              - {service_id: checkout, team: commerce-platform, runbook_path: /runbooks, pager: "1"}
