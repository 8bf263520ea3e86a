// Tools that a scenario brings as JavaScript. They only ever run in a dedicated process.

import module from "node:module";
import { pathToFileURL } from "node:url";
import { importer } from "./sdk/packages.mjs";

let hooked = false;

/**
 * @param {{path: string, name: string}} native
 * @returns {Promise<{config: object, handler: Function}>}
 */
export async function loadNative({ path, name }) {
  // Hooks take a thread and slow every import down, so no other process has them.
  if (!hooked) module.register("./native_imports.mjs", import.meta.url, { data: importer });
  hooked = true;

  const exported = (await import(pathToFileURL(path).href))[name];
  const tool = typeof exported === "function" ? await exported() : exported;
  if (typeof tool?.config !== "object" || typeof tool.handler !== "function") {
    throw new Error(`${path} must export ${name} as {config, handler}, or a function returning it`);
  }
  return tool;
}
