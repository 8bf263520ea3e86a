// The SDK's client, with its default options.

import { IDENTITY } from "./sdk/common.mjs";
import { sdk, sdkCall } from "./sdk/index.mjs";

/** @type {Record<string, (client: any, params: object, options: object) => unknown>} */
const REQUESTS = {
  "tools/list": (client, params, options) =>
    client.listTools("cursor" in params ? params : undefined, options),
  "tools/call": sdk.callTool,
  "subscriptions/listen": async (client) => {
    if (client.getProtocolEra?.() === "modern") await client.listen({ toolsListChanged: true });
  },
};

export const CLIENT_FEATURES = {
  methods: Object.keys(REQUESTS),
  options: ["headers", "elicitation", "meta", "progress", "timeout", "cursor"],
};

export class Client {
  #channel;
  #client;
  /** @type {Map<number, AbortController>} By the id of the `request` command. */
  #requests = new Map();
  /** @type {Set<AbortController>} */
  #unfinished = new Set();

  /**
   * @param {import("./channel.mjs").Channel} channel
   * @param {{revision: string, options: {pin?: boolean, elicitation?: boolean}}} command
   */
  constructor(channel, { revision, options: { pin = false, elicitation } }) {
    this.#channel = channel;
    this.#client = new sdk.Client(IDENTITY, {
      ...sdk.negotiation(revision, pin),
      ...(elicitation && { capabilities: { elicitation: {} } }),
    });
    if (elicitation) this.#askRunner("elicitation/create");
    // The fallback runs after the SDK's own bookkeeping, and takes the place of no handler.
    this.#client.fallbackNotificationHandler = async (/** @type {any} */ { method }) => {
      if (method.endsWith("/list_changed")) channel.send("notified", { method, params: {} });
    };
  }

  /** @param {unknown} transport */
  async connect(transport) {
    await sdkCall(() => this.#client.connect(transport));
  }

  /**
   * @param {{id: number, method: string, params: object,
   *   options: {progress?: boolean, timeout?: number}}} command
   */
  async request({ id, method, params, options: { progress, timeout } }) {
    const request = REQUESTS[method].bind(null, this.#client, params);
    const controller = new AbortController();
    /** @param {Record<string, unknown>} report */
    const onprogress = ({ progress, total, message }) =>
      this.#channel.send("notified", {
        method: "notifications/progress",
        params: { progress, total, message },
        request: id,
      });
    const options = {
      signal: controller.signal,
      ...(progress && { onprogress }),
      ...(timeout != null && { timeout: timeout * 1000 }),
    };
    this.#requests.set(id, controller);
    this.#unfinished.add(controller);
    try {
      return await sdkCall(() => request(options));
    } finally {
      this.#unfinished.delete(controller);
    }
  }

  /** @param {number} request */
  cancel(request) {
    this.#requests.get(request)?.abort();
  }

  async disconnect() {
    // Over HTTP, the SDK has the application end the session before it closes the client.
    await sdkCall(() => this.#client.transport?.terminateSession?.());
    await sdkCall(() => this.#client.close());
  }

  /** Ends the case. Some releases keep a request's timer running unless it is cancelled. */
  close() {
    for (const controller of this.#unfinished) controller.abort();
    return this.#client.close();
  }

  /** @param {string} method A request of the server's, which the runner is to answer. */
  #askRunner(method) {
    this.#client.setRequestHandler(sdk.method(method), async (/** @type {any} */ { params }) => {
      const answer = await this.#channel.answer(this.#channel.handle(method, params ?? {}));
      return answer.result;
    });
  }
}
