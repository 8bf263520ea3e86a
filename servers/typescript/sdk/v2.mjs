// @modelcontextprotocol/client and @modelcontextprotocol/server 2.x

import { IDENTITY, isStateless, load } from "./common.mjs";

/** @param {string} path */
const part = (path) => load(`@modelcontextprotocol/${path}`);

const [server, serverStdio, client, clientStdio] = await Promise.all(
  ["server", "server/stdio", "client", "client/stdio"].map(part),
);

/** @type {Record<string, string>} */
const NOTIFIERS = { "notifications/tools/list_changed": "toolsChanged" };

/** @type {import("./index.mjs").Sdk} */
export const sdk = {
  // The stateless revisions are not exported, but a server tells them to a client that asks.
  async revisions() {
    const [near, far] = server.InMemoryTransport.createLinkedPair();
    serverStdio.serveStdio(() => new server.Server(IDENTITY), { transport: far });
    const asker = new client.Client(IDENTITY, { versionNegotiation: { mode: "auto" } });
    await asker.connect(near);
    const { supportedVersions } = asker.getDiscoverResult();
    await asker.close();
    return [...new Set([...server.SUPPORTED_PROTOCOL_VERSIONS, ...supportedVersions])];
  },

  Server: server.Server,
  McpServer: server.McpServer,
  Client: client.Client,
  ProtocolError: server.ProtocolError,
  InMemoryTransport: server.InMemoryTransport,
  StdioServerTransport: serverStdio.StdioServerTransport,
  StdioClientTransport: clientStdio.StdioClientTransport,
  StreamableHTTPClientTransport: client.StreamableHTTPClientTransport,

  toolFields: ["title", "description", "annotations", "_meta", "icons"],
  schemaForms: ["any"],
  updatesWholeSchemas: true,

  method: (method) => method,

  requestContext: ({ mcpReq }) => ({
    signal: mcpReq.signal,
    progressToken: mcpReq._meta?.progressToken,
    notify: mcpReq.notify,
  }),

  // Despite its name, this is the way to serve both eras on any transport that is a connection.
  serve: async (build, transport) => serverStdio.serveStdio(build, { transport }),

  async http() {
    const node = await part("node");
    return {
      SessionTransport: node.NodeStreamableHTTPServerTransport,
      application: async () => (await part("express")).createMcpExpressApp(),
      stateless(build) {
        const handler = server.createMcpHandler(build);
        const listener = node.toNodeHandler(handler);
        return {
          listener: (/** @type {any} */ request, response) =>
            listener(request, response, request.body),
          announce: (method) => handler.notify[NOTIFIERS[method]](),
          close: () => handler.close(),
        };
      },
    };
  },

  negotiation(revision, pin) {
    if (!isStateless(revision)) return pin ? { supportedProtocolVersions: [revision] } : {};
    return { versionNegotiation: { mode: pin ? { pin: revision } : "auto" } };
  },

  callTool: (client, params, options) => client.callTool(params, options),
  timeoutCode: client.SdkErrorCode.RequestTimeout,
};
