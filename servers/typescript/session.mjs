// One worker of docs/adapters.md: its commands, and everything that they open.

import { Client } from "./client.mjs";
import { HighLevel } from "./high_level.mjs";
import { LowLevel } from "./low_level.mjs";
import { Unsupported } from "./outcomes.mjs";
import { adoptPipes, logTo, openPipes } from "./pipes.mjs";
import { attempt, sdk } from "./sdk/index.mjs";

const LEFT_BY_BOTH = [
  "output.text-fallback", // The handler writes the text beside its structured content.
  "progress.known-token", // The handler looks for the token, and writes the notification.
  "http.session-id-ascii", // The application makes the ids.
  "http.session-optional",
  "mrtr.asks-again", // The handler looks for its answer.
];

/** @type {Record<string, string[]>} The rules that only the application's own code can keep. */
const LEAVES = {
  "high-level": LEFT_BY_BOTH,
  "low-level": [...LEFT_BY_BOTH, "error.tool-failure-in-result"],
};

export class Session {
  #channel;
  #dedicated;
  /** @type {any} A `LowLevel` or `HighLevel`, once `serve` has made it. */
  #server;
  /** @type {any} A `Client`, once `connect` has made it. */
  #client;
  /** @type {(changed: boolean) => unknown} */
  #announce = (changed) => this.#server.announce(changed);
  /** @type {import("./sdk/index.mjs").Closable[]} */
  #opened = [];
  /** @type {Promise<unknown> | undefined} */
  #serving;
  /** @type {import("./sdk/index.mjs").Closable | undefined} What the SDK gave us to stop it by. */
  #stoppable;

  /** @type {import("./channel.mjs").Commands} */
  commands = {
    start: ({ stderr }) => logTo(stderr),
    sync: () => null,
    serve: (command) => (this.#serving = this.#serve(command)),
    "set-tool": ({ tool }) => this.#server.set(tool),
    "remove-tool": ({ name }) => this.#server.remove(name),
    notify: ({ changed }) => this.#announce(changed),
    "shut-down": () => attempt(() => this.#stoppable?.close()),
    connect: (command) => this.#connect(command),
    list: (command) => this.#client.list(command),
    call: (command) => this.#client.call(command),
    cancel: ({ call }) => this.#client.cancel(call),
    listen: () => this.#client.listen(),
    disconnect: () => this.#client.disconnect(),
  };

  /**
   * @param {import("./channel.mjs").Channel} channel
   * @param {boolean} dedicated
   */
  constructor(channel, dedicated) {
    this.#channel = channel;
    this.#dedicated = dedicated;
  }

  async close() {
    await Promise.allSettled([this.#serving]);
    for (const opened of this.#opened.toReversed()) await opened.close();
  }

  #build = () => this.#server.build();

  /** @param {any} command */
  async #serve({ server, transport, revision, tools, paged, stdin, stdout }) {
    const leaves = LEAVES[server];
    // First, so that what a native file prints as it loads goes where a real server's would.
    const streams = transport === "stdio" ? this.#standardStreams({ stdin, stdout }) : [];

    if (server === "low-level") this.#server = new LowLevel(this.#channel);
    else {
      if (paged) throw new Unsupported("McpServer cannot split its listing into pages");
      this.#server = new HighLevel(this.#channel);
      await this.#server.load(tools);
    }

    if (transport === "stdio") {
      await this.#serveOn(new sdk.StdioServerTransport(...streams));
      this.#channel.detach();
    } else if (transport === "http") {
      const { serveHttp } = await import("./http.mjs");
      const endpoint = await serveHttp(this.#build, { server, revision }, this.#channel);
      const { announce, url } = endpoint;
      this.#opened.push(endpoint);
      this.#stoppable = endpoint.handler;
      if (announce) this.#announce = () => attempt(announce);
      return { url, leaves };
    }
    return { leaves };
  }

  /**
   * The streams for a stdio transport: none, if it can use the process's own.
   * @param {{stdin: string, stdout: string}} paths
   */
  #standardStreams(paths) {
    if (this.#dedicated) {
      adoptPipes(paths);
      return [];
    }
    const streams = openPipes(paths);
    this.#opened.push(...streams.map((stream) => ({ close: () => stream.destroy() })));
    return streams;
  }

  /** @param {unknown} transport */
  async #serveOn(transport) {
    const served = await attempt(() => sdk.serve(this.#build, transport));
    this.#opened.push((this.#stoppable = served));
  }

  /** @param {any} command */
  async #connect(command) {
    const client = (this.#client = new Client(this.#channel, command));
    const transport = await this.#clientTransport(command);
    this.#opened.push(client);
    await client.connect(transport);
  }

  /** @param {{transport: string, command: string[], url: string, headers?: object}} command */
  async #clientTransport({ transport, command, url, headers }) {
    if (transport === "http") {
      const options = headers && { requestInit: { headers } };
      return new sdk.StreamableHTTPClientTransport(new URL(url), options);
    }
    if (transport === "stdio") {
      return new sdk.StdioClientTransport({ command: command[0], args: command.slice(1) });
    }
    const [client, server] = sdk.InMemoryTransport.createLinkedPair();
    for (const [from, end] of Object.entries({ client, server })) {
      const send = end.send.bind(end);
      end.send = (/** @type {object} */ message, /** @type {unknown} */ options) => {
        this.#channel.emit("wire", { from, message });
        return send(message, options);
      };
    }
    await this.#serveOn(server);
    return client;
  }
}
