// A reference server on Streamable HTTP, wired as the SDK's documentation shows for each era.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { isStateless } from "./protocol.mjs";
import { sdk } from "./sdk/index.mjs";

const NO_SESSION = {
  jsonrpc: "2.0",
  error: { code: -32001, message: "Session not found" },
  id: null,
};

/**
 * The SDK leaves the table of sessions to the application, and with it the answer to an id that is
 * not in the table. Every other answer is a transport's.
 * @param {any} Transport
 * @param {() => any} build
 * @returns {import("./sdk/index.mjs").Endpoint}
 */
function sessions(Transport, build) {
  /** @type {Set<any>} */
  const transports = new Set();

  async function open() {
    const transport = new Transport({ sessionIdGenerator: randomUUID });
    transport.onclose = () => transports.delete(transport);
    transports.add(transport);
    await build().connect(transport);
    return transport;
  }

  return {
    async listener(/** @type {any} */ request, response) {
      const id = request.headers["mcp-session-id"];
      const transport = id ? [...transports].find((each) => each.sessionId === id) : await open();
      if (transport) return transport.handleRequest(request, response, request.body);
      response.writeHead(404, { "content-type": "application/json" });
      response.end(JSON.stringify(NO_SESSION));
    },
    close: () => Promise.all([...transports].map((transport) => transport.close())),
  };
}

/**
 * @param {() => any} build
 * @param {string} revision
 */
export async function serveHttp(build, revision) {
  const { SessionTransport, mount, stateless } = await sdk.http();
  const endpoint =
    stateless && isStateless(revision) ? stateless(build) : sessions(SessionTransport, build);
  const server = createServer(mount(endpoint.listener)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/mcp`,
    announce: endpoint.announce,
    handler: endpoint,
    async close() {
      await endpoint.close();
      server.close().closeAllConnections();
    },
  };
}
