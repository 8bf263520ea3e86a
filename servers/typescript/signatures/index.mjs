// A tool's input or output schema, in the form that this release's `registerTool` takes.

import { Unsupported } from "../channel.mjs";
import { sdk, z } from "../sdk/index.mjs";
import { toZod } from "./translation.mjs";

/** The keywords that a shape, which is a plain mapping of names to zod schemas, can say. */
const SHAPE_KEYWORDS = ["type", "properties", "required", "$defs", "definitions"];

/**
 * @param {any} schema
 * @param {"inputSchema" | "outputSchema"} field
 */
export function signature(schema, field) {
  const forms = sdk.schemaForms;
  let type = toZod(schema, field);
  // The SDK wants an object schema at the root, where a record would otherwise do.
  if (type instanceof z.ZodRecord && schema.type === "object" && !("propertyNames" in schema)) {
    const open = field === "outputSchema" ? { additionalProperties: true } : {};
    schema = { properties: {}, ...open, ...schema };
    type = toZod(schema, field);
  }
  if (!forms.includes("shape")) return type;

  const isObject = schema.type === "object" || type instanceof z.ZodObject;
  const beyond = Object.keys(schema).filter((keyword) => !SHAPE_KEYWORDS.includes(keyword));
  if (isObject && beyond.length === 0) return type.shape;
  if (forms.includes("any")) return type;
  if (!isObject) throw new Unsupported(`this release takes ${field} only as an object's shape`);

  // A shape is the nearest that these releases have to a closed object, and they list it as one.
  const lost = beyond.find((keyword) => keyword !== "additionalProperties" || schema[keyword]);
  if (lost) throw new Unsupported(`this release cannot say ${lost} at the root of ${field}`);
  return type.shape;
}
