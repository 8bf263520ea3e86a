// Module hooks that give a scenario's file the release's own zod and SDK, wherever that file lies.

const RELEASE_PACKAGE = /^(zod(\/|$)|@modelcontextprotocol\/)/;

/** @type {string} */
let importer;

/** @type {import("node:module").InitializeHook<string>} */
export function initialize(data) {
  importer = data;
}

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  const fromRelease = context.parentURL?.startsWith(new URL("node_modules/", importer).href);
  const redirected = RELEASE_PACKAGE.test(specifier) && !fromRelease;
  return next(specifier, redirected ? { ...context, parentURL: importer } : context);
}
