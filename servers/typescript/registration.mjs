// A scenario's tool, as the arguments of `registerTool` and of a registered tool's `update`.

import { isDeepStrictEqual } from "node:util";
import { handle } from "./handler.mjs";
import { loadNative } from "./native.mjs";
import { Unsupported } from "./outcomes.mjs";
import { sdk, z } from "./sdk/index.mjs";
import { signature } from "./signatures/index.mjs";

/**
 * @typedef {{definition: Record<string, any>, native?: {path: string, name: string}}} Tool
 *
 * @typedef {object} Registration
 * @property {Tool} tool
 * @property {string} name
 * @property {Record<string, unknown>} config
 * @property {(...given: any[]) => unknown} handler
 * @property {(server: any) => void} [setUp] What a native tool does with its `McpServer` first.
 */

/** The SDK gives the handler of a tool without an input schema only the context. */
const argumentsIn = (/** @type {unknown[]} */ given) => (given.length > 1 ? given[0] : {});

/**
 * @param {Tool} tool
 * @param {import("./channel.mjs").Channel} channel
 * @returns {Promise<Registration>}
 */
export async function prepare(tool, channel) {
  const { name, inputSchema, outputSchema, ...fields } = tool.definition;
  const foreign = Object.keys(fields).find((field) => !sdk.toolFields.includes(field));
  if (foreign) throw new Unsupported(`this release's registerTool takes no ${foreign}`);

  if (tool.native) {
    const native = await loadNative(tool.native);
    return {
      tool,
      name,
      config: { ...native.config, ...fields },
      setUp: native.setUp,
      handler(...given) {
        channel.emit("ran", { tool: name, arguments: argumentsIn(given) ?? {} });
        return native.handler(...given);
      },
    };
  }

  const config = { ...fields };
  if (inputSchema !== undefined && !isDeepStrictEqual(inputSchema, { type: "object" })) {
    config.inputSchema = signature(inputSchema, "inputSchema");
  }
  if (outputSchema !== undefined) {
    config.outputSchema = signature(outputSchema, "outputSchema");
  }
  return {
    tool,
    name,
    config,
    handler: (...given) => handle(channel, name, argumentsIn(given), given.at(-1)),
  };
}

/**
 * The argument of `update` that turns one registration into another. There is none if a field
 * goes, or if a schema is of a form that only `registerTool` takes.
 * @param {Registration} former
 * @param {Registration} latter
 */
export function updateBetween(former, latter) {
  if (former.tool.native || latter.tool.native) return undefined;
  if (Object.keys(former.config).some((field) => !(field in latter.config))) return undefined;

  /** @type {Record<string, unknown>} */
  const update = { callback: latter.handler };
  for (const [field, value] of Object.entries(latter.config)) {
    if (isDeepStrictEqual(former.tool.definition[field], latter.tool.definition[field])) continue;
    const isWholeSchema = field.endsWith("Schema") && value instanceof z.ZodType;
    if (isWholeSchema && !sdk.updatesWholeSchemas) return undefined;
    update[field === "inputSchema" ? "paramsSchema" : field] = value;
  }
  return update;
}
