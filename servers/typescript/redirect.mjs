// Once this is imported, any file gets the SDK release under test, wherever the file lies. Node
// would otherwise take whichever one is in a node_modules folder above it.
import Module from "node:module";
import { isMainThread } from "node:worker_threads";
import { importer, root } from "./sdk/common.mjs";

/** Zod goes with the SDK, which reads the server's schemas. @param {string} name */
const belongsToSdk = (name) =>
  /^(@modelcontextprotocol\/(sdk|client|server|core|node)|zod)(\/|$)/.test(name);

/** @type {import("node:module").ResolveHook} */
export function resolve(name, context, next) {
  return next(name, belongsToSdk(name) ? { ...context, parentURL: importer } : context);
}

// The hook above runs in a thread that loads this file again.
if (isMainThread) {
  Module.register(import.meta.url);
  // It does not see `require`.
  const loader = /** @type {any} */ (Module);
  const usual = loader._resolveFilename;
  /** @type {(name: string, parent: unknown, isMain: boolean, options: unknown) => string} */
  loader._resolveFilename = (name, parent, isMain, options) =>
    usual(name, parent, isMain, belongsToSdk(name) ? { paths: [root] } : options);
}
