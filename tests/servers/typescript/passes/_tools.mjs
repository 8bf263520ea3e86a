import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: String(value) }] });

export const width = {
  config: { inputSchema: { word: z.string().transform((word) => word.length) } },
  handler: ({ word }) => text(word),
};

export function made() {
  return { config: { description: "Made by a function" }, handler: () => text("made") };
}
