import { z } from "zod";

const handler = () => ({ content: [{ type: "text", text: "done" }] });
const length = z.string().transform((word) => word.length);

export const piped = { config: { inputSchema: { word: length.pipe(z.number()) } }, handler };

export const transformed = { config: { inputSchema: { word: length } }, handler };

export const refined = {
  config: { inputSchema: { n: z.number().refine(async (n) => n % 2 === 0, "must be even") } },
  handler,
};
