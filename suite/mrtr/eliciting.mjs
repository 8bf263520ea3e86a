// Tools that ask a question before 2026-07-28. Unlike asking.mjs, this loads on every release.

import { z } from "zod";

const isSdk2 = await import("@modelcontextprotocol/server").then(Boolean, () => false);

let server;

export const deploy = {
  config: { inputSchema: { env: z.string() } },
  setUp: (given) => (server = given.server),
  async handler({ env }, { mcpReq, requestId }) {
    const question = {
      message: "Go on?",
      requestedSchema: { type: "object", properties: { sure: { type: "boolean" } } },
    };
    // Over HTTP, a question that is not tied to its call goes to the GET stream, if one is open.
    const options = { relatedRequestId: mcpReq?.id ?? requestId };
    const { action } = await (mcpReq ?? server).elicitInput(question, options);
    const text = action === "accept" ? `deployed to ${env}` : "not deployed";
    return { content: [{ type: "text", text }] };
  },
};

export async function declared() {
  if (!isSdk2) return { unsupported: "this release's tools cannot return a question" };
  return (await import("./asking.mjs")).deploy;
}
