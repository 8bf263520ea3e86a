// The release under test. All that differs between releases is in this folder.
//
// Module-level state in the SDK is constant, or keyed weakly by instance. Validator caches belong
// to a client or server, and zod's registry is only given entries without an `id`. So cases that
// share a process share nothing through the SDK.

import { Raised } from "../channel.mjs";
import { installedVersion, load } from "./common.mjs";

/**
 * @typedef {import("node:http").RequestListener} RequestListener
 * @typedef {{close(): unknown}} Closable
 *
 * @typedef {object} RequestContext What a tool's handler is told about its request.
 * @property {AbortSignal} signal
 * @property {string | number | undefined} progressToken
 * @property {(notification: object) => Promise<void>} notify
 *
 * @typedef {object} Sdk
 * @property {() => Promise<string[]>} revisions
 * @property {any} Server
 * @property {any} McpServer
 * @property {any} Client
 * @property {any} ProtocolError
 * @property {any} InMemoryTransport
 * @property {any} StdioServerTransport
 * @property {any} StdioClientTransport
 * @property {any} StreamableHTTPClientTransport
 * @property {string[]} toolFields The fields of a tool that `registerTool` takes.
 * @property {SchemaForm[]} schemaForms The forms of schema that it takes, the documented one first.
 * @property {boolean} updatesWholeSchemas Whether `update` takes more than a shape.
 * @property {(method: string) => unknown} method What `setRequestHandler` takes for a method.
 * @property {(context: any) => RequestContext} requestContext
 * @property {(build: () => any, transport: any) => Promise<Closable>} serve
 * @property {() => Promise<Http>} http
 * @property {(revision: string, pin: boolean) => object} negotiation Options for a client.
 * @property {(client: any, params: object, options: object) => Promise<unknown>} callTool
 * @property {unknown} timeoutCode
 *
 * @typedef {"shape" | "any"} SchemaForm
 * A mapping of names to zod schemas; any zod schema.
 *
 * @typedef {object} Http
 * @property {any} SessionTransport
 * @property {() => Promise<any>} application
 * The SDK's ready-made Express application with default options, if the release has one.
 * @property {(build: () => any) => Endpoint} [stateless]
 *
 * @typedef {Closable & {listener: RequestListener, announce?: (method: string) => void}} Endpoint
 */

const PACKAGES = [
  "@modelcontextprotocol/sdk",
  "@modelcontextprotocol/client",
  "@modelcontextprotocol/server",
  "@modelcontextprotocol/node",
  "@modelcontextprotocol/express",
  "zod",
  "zod-to-json-schema",
  "ajv",
];

/** @type {Record<string, string | undefined>} */
export const versions = {
  node: process.versions.node,
  ...Object.fromEntries(PACKAGES.map((name) => [name, installedVersion(name)])),
};

/** @type {Sdk} */
export const sdk = (await import(versions["@modelcontextprotocol/sdk"] ? "./v1.mjs" : "./v2.mjs"))
  .sdk;

export const { z } = await load("zod");
export const isZod4 = "toJSONSchema" in z;

/**
 * Makes a call into the SDK. Only what is thrown in here is reported as the SDK's doing.
 * @template T
 * @param {() => T} call
 * @returns {Promise<Awaited<T>>}
 */
export async function sdkCall(call) {
  try {
    return await call();
  } catch (/** @type {any} */ error) {
    throw new Raised({
      name: error?.constructor?.name ?? typeof error,
      message: String(error?.message ?? error),
      // Other errors have a `code` too, but it is not one of JSON-RPC's.
      code: error instanceof sdk.ProtocolError ? error.code : undefined,
      // A cancelled call has the same code, but does not say how long it waited.
      timeout: error?.code === sdk.timeoutCode && error.data?.timeout !== undefined,
    });
  }
}
