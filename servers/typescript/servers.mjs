// The two reference servers. Their handlers do whatever the runner says.
//
// The SDK wants a server for each connection, session or stateless request, so each class here
// builds as many as it is asked for, and keeps them alike.

import { IDENTITY } from "./sdk/common.mjs";
import { sdk, sdkCall } from "./sdk/index.mjs";
import { prepare, updateBetween } from "./tools.mjs";

/**
 * @typedef {import("./channel.mjs").Channel} Channel
 * @typedef {import("./tools.mjs").Registration} Registration
 * @typedef {import("./tools.mjs").Tool} Tool
 */

/** @type {Record<string, (params: any) => object>} What the runner is told of each request. */
const METHODS = {
  "tools/list": (params) => ({ cursor: params?.cursor }),
  "tools/call": (params) => ({ name: params.name, arguments: params.arguments ?? {} }),
};

/** @type {Record<string, string>} The function of either API that sends each notification. */
const SENDERS = { "notifications/tools/list_changed": "sendToolListChanged" };

/** The rules that only the application's own code can keep. */
const LEAVES = [
  "output.text-fallback", // The handler writes the text beside its structured content.
  "progress.known-token", // The handler looks for the token, and writes the notification.
  "http.session-id-ascii", // The application makes the ids.
  "http.session-optional",
  "mrtr.asks-again", // The handler looks for its answer.
];

export const LOW_LEVEL_FEATURES = {
  methods: Object.keys(METHODS),
  options: ["update", "close", "paging"],
  leaves: [...LEAVES, "error.tool-failure-in-result"],
};

export const HIGH_LEVEL_FEATURES = {
  methods: Object.keys(METHODS),
  options: ["update", "close", ...sdk.toolFields.map((field) => `tool.${field}`)],
  leaves: LEAVES,
};

/**
 * Asks the runner what a handler does, and does it.
 * @param {Channel} channel
 * @param {string} method
 * @param {unknown} params
 * @param {unknown} context The last argument that the SDK gave the handler.
 */
async function handle(channel, method, params, context) {
  const { signal, progressToken, notify } = channel.ownCode(() => sdk.requestContext(context));
  const id = channel.handle(method, METHODS[method](params));
  const cancelled = () => channel.cancelled(id);
  if (signal.aborted) cancelled();
  signal.addEventListener("abort", cancelled);
  try {
    for (;;) {
      signal.throwIfAborted();
      const answer = await channel.answer(id);
      if (!answer) throw signal.reason;
      if (answer.type !== "do") return conclude(answer);
      if (progressToken !== undefined) {
        await notify({ method: answer.method, params: { progressToken, ...answer.params } });
      }
      if (!signal.aborted) channel.send("resume", { id });
    }
  } finally {
    signal.removeEventListener("abort", cancelled);
  }
}

/** @param {any} answer */
function conclude({ type, result, text, code, message, data }) {
  if (type === "raise") throw new sdk.ProtocolError(code, message, data ?? undefined);
  if (type === "crash") throw new Error(text);
  return type === "fail" ? { content: [{ type: "text", text }], isError: true } : result;
}

/** The SDK's `Server`, which publishes the runner's pages as written. */
export class LowLevel {
  #channel;
  /** @type {Set<any>} */
  #servers = new Set();

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  build() {
    const server = new sdk.Server(IDENTITY, { capabilities: { tools: { listChanged: true } } });
    for (const method of Object.keys(METHODS)) {
      /** @type {(request: any, context: unknown) => unknown} */
      const handler = ({ params }, context) => handle(this.#channel, method, params, context);
      server.setRequestHandler(sdk.method(method), handler);
    }
    server.onclose = () => this.#servers.delete(server);
    this.#servers.add(server);
    return server;
  }

  /** @param {string} method */
  async announce(method) {
    for (const server of this.#servers) {
      if (server.transport) await sdkCall(server[SENDERS[method]].bind(server));
    }
  }
}

/** One `McpServer`, with the handles through which its tools are changed. */
class Instance {
  server = new sdk.McpServer(IDENTITY);
  /** @type {Map<string, any>} */
  handles = new Map();

  /** @param {Registration} registration */
  register({ name, config, handler, setUp }) {
    setUp?.(this.server);
    this.handles.set(name, this.server.registerTool(name, config, handler));
  }

  /** @param {string} name */
  remove(name) {
    this.handles.get(name)?.remove();
    this.handles.delete(name);
  }
}

/** The SDK's `McpServer`, which makes schemas from zod signatures. */
export class HighLevel {
  #channel;
  /** @type {Map<string, Registration>} */
  #tools = new Map();
  /** @type {Set<Instance>} */
  #instances = new Set();
  /** @type {Instance | undefined} Made ahead of need, so that a refused tool is seen at once. */
  #next;

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /** @param {Tool[]} tools */
  async load(tools) {
    const registrations = [];
    for (const tool of tools) registrations.push(await this.#prepare(tool));
    const instance = (this.#next = this.#create());
    for (const registration of registrations) {
      await sdkCall(() => instance.register(registration));
      this.#tools.set(registration.name, registration);
    }
  }

  build() {
    const { server } = this.#next ?? this.#create();
    this.#next = undefined;
    return server;
  }

  /** @param {Tool} tool */
  async set(tool) {
    const registration = await this.#prepare(tool);
    const { name } = registration;
    const former = this.#tools.get(name);
    const update = former && updateBetween(former, registration);
    await this.#change((instance) => {
      if (update) return instance.handles.get(name).update(update);
      instance.remove(name);
      instance.register(registration);
    });
    this.#tools.set(name, registration);
  }

  /** @param {Tool} tool */
  async remove({ definition: { name } }) {
    await this.#change((instance) => instance.remove(name));
    this.#tools.delete(name);
  }

  /** @param {string} method */
  async announce(method) {
    for (const { server } of this.#instances) await sdkCall(server[SENDERS[method]].bind(server));
  }

  /** @param {Tool} tool */
  #prepare(tool) {
    const method = "tools/call";
    return prepare(tool, {
      scripted: (params, context) => handle(this.#channel, method, params, context),
      native: (params) => this.#channel.handle(method, METHODS[method](params), true),
    });
  }

  /** @param {(instance: Instance) => void} apply */
  async #change(apply) {
    if (this.#instances.size === 0) this.#next = this.#create();
    await sdkCall(() => this.#instances.forEach(apply));
  }

  #create() {
    const instance = new Instance();
    for (const registration of this.#tools.values()) instance.register(registration);
    instance.server.server.onclose = () => this.#instances.delete(instance);
    this.#instances.add(instance);
    return instance;
  }
}
