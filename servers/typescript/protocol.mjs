// What the adapter needs to know of MCP itself.

export const IDENTITY = Object.freeze({ name: "mcp-assay", version: "1" });

/**
 * Whether a revision is of the era that has no handshake and no sessions.
 * @param {string} revision
 */
export function isStateless(revision) {
  return revision >= "2026-07-28";
}
