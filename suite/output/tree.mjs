import { z } from "zod";

const Folder = z.object({ name: z.string(), folders: z.array(z.lazy(() => Folder)) });
const top = { name: "top", folders: [{ name: "sub", folders: [] }] };

// 1.x documents a shape, and 2.x a whole schema.
const isSdk2 = await import("@modelcontextprotocol/server").then(Boolean, () => false);

export const tree = {
  config: { outputSchema: isSdk2 ? Folder : Folder.shape },
  handler: () => ({
    content: [{ type: "text", text: JSON.stringify(top) }],
    structuredContent: top,
  }),
};
