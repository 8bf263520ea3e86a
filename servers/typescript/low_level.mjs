// The low-level reference server: the SDK's `Server`, which publishes the runner's pages as written.

import { enact, handle } from "./handler.mjs";
import { IDENTITY } from "./protocol.mjs";
import { attempt, sdk } from "./sdk/index.mjs";

export class LowLevel {
  #channel;
  /** @type {Set<any>} The SDK wants a server for each connection, session or stateless request. */
  #servers = new Set();

  /** @param {import("./channel.mjs").Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  build() {
    const server = new sdk.Server(IDENTITY, { capabilities: { tools: { listChanged: true } } });
    server.setRequestHandler(sdk.method("tools/list"), async (/** @type {any} */ { params }) =>
      enact(await this.#channel.ask("list", { cursor: params?.cursor ?? null })),
    );
    server.setRequestHandler(
      sdk.method("tools/call"),
      (/** @type {any} */ { params }, /** @type {unknown} */ context) =>
        handle(this.#channel, params.name, params.arguments, context),
    );
    server.onclose = () => this.#servers.delete(server);
    this.#servers.add(server);
    return server;
  }

  async announce() {
    for (const server of this.#servers) {
      if (server.transport) await attempt(() => server.sendToolListChanged());
    }
  }
}
