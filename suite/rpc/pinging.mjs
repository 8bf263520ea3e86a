import { z } from "zod";

export const pingTwice = {
  config: {},
  async handler(context) {
    const send = context.mcpReq?.send ?? context.sendRequest;
    await send({ method: "ping" }, z.object({}));
    await send({ method: "ping" }, z.object({}));
    return { content: [{ type: "text", text: "done" }] };
  },
};
