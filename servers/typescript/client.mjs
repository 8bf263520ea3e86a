// The SDK's client, with its default options.

import { Unsupported } from "./outcomes.mjs";
import { IDENTITY } from "./protocol.mjs";
import { attempt, sdk } from "./sdk/index.mjs";

export class Client {
  #channel;
  #client;
  /** @type {Map<number, AbortController>} By the id of the `call` command. */
  #calls = new Map();
  /** @type {Set<AbortController>} */
  #unfinished = new Set();

  /**
   * @param {import("./channel.mjs").Channel} channel
   * @param {{client: string, revision: string, pin?: boolean, answers?: object}} command
   */
  constructor(channel, { client, revision, pin = false, answers }) {
    if (client !== "sdk") throw new Unsupported(`there is no ${client} client for TypeScript`);
    this.#channel = channel;
    this.#client = new sdk.Client(IDENTITY, {
      ...sdk.negotiation(revision, pin),
      ...(answers && { capabilities: { elicitation: {} } }),
    });
    if (answers) {
      this.#client.setRequestHandler(sdk.method("elicitation/create"), () =>
        structuredClone(answers),
      );
    }
    // The fallback runs after the SDK's own bookkeeping, and takes the place of no handler.
    this.#client.fallbackNotificationHandler = async (/** @type {any} */ { method }) => {
      if (method === "notifications/tools/list_changed") channel.emit("tools-changed");
    };
  }

  /** @param {unknown} transport */
  async connect(transport) {
    await attempt(() => this.#client.connect(transport));
  }

  /** @param {{cursor?: string | null}} command */
  list({ cursor }) {
    const params = cursor === undefined || cursor === null ? undefined : { cursor };
    return attempt(() => this.#client.listTools(params));
  }

  /**
   * @param {{id: number, name: string, arguments?: object, meta?: object, progress?: boolean,
   *   timeout?: number}} command
   */
  async call({ id, name, arguments: given, meta, progress, timeout }) {
    const controller = new AbortController();
    const params = {
      name,
      ...(given != null && { arguments: given }),
      ...(meta && { _meta: meta }),
    };
    /** @param {Record<string, unknown>} report */
    const onprogress = ({ progress, total, message }) =>
      this.#channel.emit("progress", { call: id, report: { progress, total, message } });
    const options = {
      signal: controller.signal,
      ...(progress && { onprogress }),
      ...(timeout != null && { timeout: timeout * 1000 }),
    };
    this.#calls.set(id, controller);
    this.#unfinished.add(controller);
    try {
      return await attempt(() => sdk.callTool(this.#client, params, options));
    } finally {
      this.#unfinished.delete(controller);
    }
  }

  /** @param {number} call */
  cancel(call) {
    this.#calls.get(call)?.abort();
  }

  async listen() {
    if (this.#client.getProtocolEra?.() !== "modern") return;
    await attempt(() => this.#client.listen({ toolsListChanged: true }));
  }

  async disconnect() {
    // Over HTTP, the SDK has the application end the session before it closes the client.
    await attempt(() => this.#client.transport?.terminateSession?.());
    await attempt(() => this.#client.close());
  }

  /** Ends the case. Some releases keep a call's timer running unless the call is cancelled. */
  close() {
    for (const controller of this.#unfinished) controller.abort();
    return this.#client.close();
  }
}
