// @modelcontextprotocol/sdk 1.x

import { Unsupported } from "../channel.mjs";
import { installedVersion, load } from "./common.mjs";

const version = String(installedVersion("@modelcontextprotocol/sdk"));
const minor = Number(version.split(".")[1]);

/** @param {string} path */
const part = (path) => load(`@modelcontextprotocol/sdk/${path}.js`);

const [types, lowLevel, highLevel, serverStdio, client, clientStdio, clientHttp, memory] =
  await Promise.all(
    [
      "types",
      "server/index",
      "server/mcp",
      "server/stdio",
      "client/index",
      "client/stdio",
      "client/streamableHttp",
      "inMemory",
    ].map(part),
  );

/** @type {Record<string, unknown>} */
const REQUEST_SCHEMAS = {
  "tools/list": types.ListToolsRequestSchema,
  "tools/call": types.CallToolRequestSchema,
  "elicitation/create": types.ElicitRequestSchema,
};

/** @type {import("./index.mjs").Sdk} */
export const sdk = {
  revisions: async () => types.SUPPORTED_PROTOCOL_VERSIONS,

  Server: lowLevel.Server,
  McpServer: highLevel.McpServer,
  Client: client.Client,
  ProtocolError: types.McpError,
  InMemoryTransport: memory.InMemoryTransport,
  StdioServerTransport: serverStdio.StdioServerTransport,
  StdioClientTransport: clientStdio.StdioClientTransport,
  StreamableHTTPClientTransport: clientHttp.StreamableHTTPClientTransport,

  toolFields: ["title", "description", "annotations", ...(minor >= 18 ? ["_meta"] : [])],
  schemaForms: minor >= 22 ? ["shape", "any"] : ["shape"],
  updatesWholeSchemas: false,

  method: (method) => REQUEST_SCHEMAS[method],

  requestContext: (extra) => ({
    signal: extra.signal,
    progressToken: extra._meta?.progressToken,
    notify: extra.sendNotification,
  }),

  async serve(build, transport) {
    const server = build();
    await server.connect(transport);
    return server;
  },

  async http() {
    const { StreamableHTTPServerTransport } = await part("server/streamableHttp");
    return {
      SessionTransport: StreamableHTTPServerTransport,
      async application() {
        // This came with 1.24.0, and moved to a module of its own in a patch.
        const moved = minor >= 24 && !lowLevel.createMcpExpressApp;
        return (moved ? await part("server/express") : lowLevel).createMcpExpressApp?.();
      },
    };
  },

  negotiation(revision, pin) {
    const latest = types.LATEST_PROTOCOL_VERSION;
    if (pin && revision !== latest) {
      throw new Unsupported(`this release's client always asks for ${latest}`);
    }
    return {};
  },

  callTool: (client, params, options) => client.callTool(params, undefined, options),
  timeoutCode: types.ErrorCode.RequestTimeout,
};
