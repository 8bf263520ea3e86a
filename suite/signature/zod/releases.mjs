// What differs between releases in how a tool is declared.

import { z } from "zod";

const finds = (name) => import(name).then(Boolean, () => false);

export const isSdk2 = await finds("@modelcontextprotocol/server");

/** The matrix pairs a release with zod 4 as soon as it takes it. */
export const takesZod4 = "toJSONSchema" in z;

/** A schema in the documented form: 2.x takes an object schema, and 1.x its shape. */
export const fields = (shape, zod = z) => (isSdk2 ? zod.object(shape) : shape);

export const says = (text) => ({ content: [{ type: "text", text }] });

/** A tool that answers with the arguments that it received, as JSON. */
export const receiving = (inputSchema) => ({
  config: { inputSchema },
  handler: (received) => says(JSON.stringify(received)),
});

export const returning = (outputSchema, structuredContent) => ({
  config: { outputSchema },
  handler: async () => ({ ...says(JSON.stringify(structuredContent)), structuredContent }),
});
