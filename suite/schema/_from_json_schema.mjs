import { fromJsonSchema } from "@modelcontextprotocol/server";

const tool = (schema) => () => ({
  config: { inputSchema: fromJsonSchema({ type: "object", ...schema }) },
  handler: () => ({ content: [{ type: "text", text: "done" }] }),
});

export const undeclared = tool({
  properties: { row: { type: "array", prefixItems: [{ type: "integer" }], items: false } },
  dependentRequired: { unit: ["row"] },
});

export const draft07 = tool({
  $schema: "http://json-schema.org/draft-07/schema#",
  properties: { row: { type: "array", items: [{ type: "integer" }], additionalItems: false } },
  dependencies: { unit: ["row"] },
});
