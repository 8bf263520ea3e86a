// The same tool in each flavour of zod that is not the default import.

import { fields, isSdk2, says, takesZod4 } from "./releases.mjs";

const doubling = (z) => ({
  config: {
    inputSchema: fields({ n: z.number() }, z),
    outputSchema: fields({ twice: z.literal(4) }, z),
  },
  handler: ({ n }) => ({ ...says(`{"twice": ${2 * n}}`), structuredContent: { twice: 2 * n } }),
});

export async function three() {
  if (isSdk2) return { unsupported: "this release takes no zod 3 schema" };
  return doubling(await import("zod/v3"));
}

export async function mini() {
  if (!takesZod4) return { unsupported: "this release takes no Zod Mini schema" };
  return doubling(await import("zod/v4-mini"));
}
