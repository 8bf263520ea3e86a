import { z } from "zod";
import { fields, returning } from "./releases.mjs";

const node = z.object({ name: z.string(), children: z.lazy(() => z.array(node)).optional() });
const report = fields({
  owner: z.string().nullable(),
  note: z.string().optional(),
  point: z.tuple([z.number(), z.string()]),
  root: node,
});
const complete = { owner: null, point: [0, ""], root: { name: "a", children: [{ name: "b" }] } };
const even = fields({ n: z.number().refine(async (n) => n % 2 === 0) });

export const whole = returning(report, { ...complete, note: undefined });
export const undefinedForNull = returning(report, { ...complete, owner: undefined });
export const wrongAtDepth = returning(report, { ...complete, root: { name: "a", children: [{}] } });
export const evenNumber = returning(even, { n: 2 });
export const oddNumber = returning(even, { n: 3 });

// Each of these passes zod only because zod changes it.
export const defaulted = returning(fields({ n: z.number().default(3) }), {});
export const coerced = returning(fields({ n: z.coerce.number() }), { n: "5" });
export const piped = returning(
  fields({ n: z.string().transform(Number).pipe(z.number()) }),
  { n: "5" },
);
