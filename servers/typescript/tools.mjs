// A scenario's tool, as the arguments of `registerTool` and of a registered tool's `update`.

import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { Unsupported } from "./channel.mjs";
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

/**
 * A tool that a scenario brings as JavaScript. It only ever runs in a process that is not reused.
 * @param {{path: string, name: string}} native
 * @returns {Promise<{config: object, handler: Function, setUp?: (server: any) => void}>}
 */
async function loadNative({ path, name }) {
  // This takes a thread and slows every import down, so no other process has it.
  await import("./redirect.mjs");

  const exported = (await import(pathToFileURL(path).href))[name];
  const tool = typeof exported === "function" ? await exported() : exported;
  if (typeof tool?.unsupported === "string") throw new Unsupported(tool.unsupported);
  if (typeof tool?.config !== "object" || typeof tool.handler !== "function") {
    throw new Error(`${path} must export ${name} as {config, handler}, or a function returning it`);
  }
  return tool;
}

/**
 * @param {Tool} tool
 * @param {object} handlers
 * @param {(params: object, context: unknown) => unknown} handlers.scripted Answers a call.
 * @param {(params: object) => void} handlers.native Hears that a native function is entered.
 * @returns {Promise<Registration>}
 */
export async function prepare(tool, handlers) {
  const { name, inputSchema, outputSchema, ...fields } = tool.definition;
  // The SDK gives the handler of a tool without an input schema only the context.
  const paramsIn = (/** @type {unknown[]} */ given) => ({ name, arguments: given.at(-2) });

  if (tool.native) {
    const native = await loadNative(tool.native);
    return {
      tool,
      name,
      config: { ...native.config, ...fields },
      setUp: native.setUp,
      handler(...given) {
        handlers.native(paramsIn(given));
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
    handler: (...given) => handlers.scripted(paramsIn(given), given.at(-1)),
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
