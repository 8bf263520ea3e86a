import { z } from "zod";

const CATALOG = new Map([
  ["checkout", { team: "commerce-platform", runbook_path: "/runbooks/checkout" }],
  ["orphan", { runbook_path: "/runbooks/orphan" }], // No team, which breaks the output schema.
]);

export const lookupServiceOwner = {
  config: {
    inputSchema: { service_id: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/) },
    outputSchema: { service_id: z.string(), team: z.string(), runbook_path: z.string() },
  },
  handler({ service_id }) {
    if (service_id === "billing") {
      throw new Error(
        "/srv/catalog/owners.db: login CANARY-2290 refused for SELECT team FROM owners",
      );
    }
    if (!CATALOG.has(service_id)) {
      return { content: [{ type: "text", text: "No such service" }], isError: true };
    }
    const owner = { service_id, ...CATALOG.get(service_id) };
    return { content: [{ type: "text", text: JSON.stringify(owner) }], structuredContent: owner };
  },
};
