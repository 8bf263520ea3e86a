// Preloaded into a user's `--command`, so that it gets the SDK release under test. Node would
// otherwise take whichever one lies in a node_modules folder above the importing file.
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";

const root = process.env.MCP_ASSAY_NODE_ROOT;

/** Zod goes with the SDK, which reads the server's schemas. @param {string} name */
const belongsToSdk = (name) =>
  /^(@modelcontextprotocol\/(sdk|client|server|core|node)|zod)(\/|$)/.test(name);

/** @type {import("node:module").ResolveHook} */
export function resolve(name, context, next) {
  const parentURL = pathToFileURL(`${root}/package.json`).href;
  return next(name, belongsToSdk(name) ? { ...context, parentURL } : context);
}

// The hook above runs in a thread that loads this file again.
if (isMainThread) {
  Module.register(import.meta.url);
  // It does not see `require`.
  const usual = Module._resolveFilename;
  Module._resolveFilename = (name, parent, isMain, options) =>
    usual(name, parent, isMain, belongsToSdk(name) ? { paths: [root] } : options);
}
