// What the code for both major versions builds on. The packages of the release under test lie in
// another folder than this adapter.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const IDENTITY = Object.freeze({ name: "mcp-assay", version: "1" });

/**
 * Whether a revision is of the era that has no handshake and no sessions.
 * @param {string} revision
 */
export function isStateless(revision) {
  return revision >= "2026-07-28";
}

export const root = resolve(process.env.MCP_ASSAY_NODE_ROOT ?? ".");

/** An import made from here finds the release's packages. */
export const importer = pathToFileURL(join(root, "package.json")).href;

/**
 * Imports a package's ESM build.
 * @param {string} specifier
 * @returns {Promise<any>}
 */
export function load(specifier) {
  return import(import.meta.resolve(specifier, importer));
}

/**
 * @param {string} name
 * @returns {string | undefined} Nothing if the package is not installed.
 */
export function installedVersion(name) {
  const manifest = join(root, "node_modules", name, "package.json");
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}
