// A reference server on Streamable HTTP, wired as the SDK's documentation shows for each era.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { isStateless } from "./sdk/common.mjs";
import { sdk } from "./sdk/index.mjs";

const NO_SESSION = "this SDK leaves the answer to an ended or unknown session to the application";

/**
 * The SDK leaves the table of sessions to the application, and with it the answer to an id that is
 * not in the table. Any answer of ours would be judged as the SDK's, so the case is skipped.
 * @param {any} Transport
 * @param {() => any} build
 * @param {import("./channel.mjs").Channel} channel
 * @returns {import("./sdk/index.mjs").Endpoint}
 */
function sessions(Transport, build, channel) {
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
      channel.send("unsupported", { reason: NO_SESSION });
    },
    close: () => Promise.all([...transports].map((transport) => transport.close())),
  };
}

/**
 * @param {() => any} build
 * @param {{api: string, revision: string}} command
 * @param {import("./channel.mjs").Channel} channel
 */
export async function serveHttp(build, { api, revision }, channel) {
  const { SessionTransport, application, stateless } = await sdk.http();
  const endpoint =
    stateless && isStateless(revision)
      ? stateless(build)
      : sessions(SessionTransport, build, channel);
  // Express reads the body itself, so only the bare transport shows how the SDK reads one.
  const app = api === "high-level" ? await application() : undefined;
  const server = createServer(app?.use(endpoint.listener) ?? endpoint.listener);
  server.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/mcp`,
    endpoint,
    async close() {
      await endpoint.close();
      server.close().closeAllConnections();
    },
  };
}
