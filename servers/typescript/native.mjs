// Tools that a scenario brings as JavaScript. They only ever run in a dedicated process.

import { pathToFileURL } from "node:url";

import { Unsupported } from "./outcomes.mjs";

/**
 * @param {{path: string, name: string}} native
 * @returns {Promise<{config: object, handler: Function, setUp?: (server: any) => void}>}
 */
export async function loadNative({ path, name }) {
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
