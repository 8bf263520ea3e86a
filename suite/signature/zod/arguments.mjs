import { z } from "zod";
import { fields, receiving, says } from "./releases.mjs";

export const optionals = receiving(
  fields({
    city: z.string().describe("Where to look"),
    days: z.number().int().default(3),
    metric: z.boolean().default(true),
    note: z.string().optional(),
    after: z.string().nullable(),
  }),
);

export const choices = receiving(
  fields({
    mode: z.enum(["fast", "safe"]),
    rank: z.nativeEnum({ low: 0, high: 1 }),
    key: z.union([z.number(), z.string()]),
    shape: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("circle"), radius: z.number() }),
      z.object({ kind: z.literal("square"), side: z.number() }),
    ]),
  }),
);

const node = z.object({ name: z.string(), children: z.lazy(() => z.array(node)).optional() });

export const containers = receiving(
  fields({
    point: z.tuple([z.number(), z.string()]).optional(),
    stock: z.record(z.string(), z.number()).optional(),
    root: node.optional(),
  }),
);

export const effects = receiving(
  fields({
    tags: z.string().transform((text) => text.split(",")),
    even: z.number().refine(async (n) => n % 2 === 0),
  }),
);

export const names = receiving(
  fields({ name: z.string(), arguments: z.number(), shape: z.number(), type: z.number() }),
);

export const noSchema = {
  config: {},
  handler: ({ signal, mcpReq }) => says(`${(mcpReq?.signal ?? signal) instanceof AbortSignal}`),
};

export const noFields = {
  config: { inputSchema: fields({}) },
  handler: (received) => says(JSON.stringify(received)),
};

export const dated = {
  config: { inputSchema: fields({ at: z.coerce.date() }) },
  handler: ({ at }) => says(`${at.getUTCFullYear()}`),
};

export const methodNames = receiving(fields({ parse: z.boolean(), _def: z.string() }));
