import { z } from "zod";

const tool = (handler) => ({ config: {}, handler });

export const builtIn = tool(() => undefined["CANARY-1"]);

export const later = tool(async () => {
  await new Promise(setImmediate);
  throw new RangeError("CANARY-2");
});

export const validation = tool(() => z.object({ "CANARY-3": z.number() }).parse({}));

export const unusual = tool(() => {
  throw "CANARY-4";
});

export const parsing = tool(() => JSON.parse("CANARY-5"));

export const checking = {
  config: { inputSchema: { key: z.string().refine(() => undefined["CANARY-7"]) } },
  handler: ({ key }) => ({ content: [{ type: "text", text: key }] }),
};

export const explained = tool(() => {
  throw new Error("the store is closed", { cause: new Error("CANARY-6") });
});
