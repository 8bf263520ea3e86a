import { acceptedContent, inputRequired } from "@modelcontextprotocol/server";
import { z } from "zod";

const question = {
  message: "Go on?",
  requestedSchema: { type: "object", properties: { sure: { type: "boolean" } } },
};

export const deploy = {
  config: { inputSchema: z.object({ env: z.string() }) },
  handler({ env }, { mcpReq }) {
    if (acceptedContent(mcpReq.inputResponses, "confirm")) {
      return { content: [{ type: "text", text: `deployed to ${env}` }] };
    }
    return inputRequired({
      inputRequests: { confirm: inputRequired.elicit(question) },
      requestState: "asked",
    });
  },
};

export const pushy = {
  config: { inputSchema: z.object({}) },
  async handler(_, { mcpReq }) {
    const { action } = await mcpReq.elicitInput(question);
    return { content: [{ type: "text", text: action }] };
  },
};

export const stateful = {
  unsupported: "this SDK makes no state of its own, and leaves its protection to the application",
};
