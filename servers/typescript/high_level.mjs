// The high-level reference server: the SDK's `McpServer`, which makes schemas from zod signatures.

import { IDENTITY } from "./protocol.mjs";
import { prepare, updateBetween } from "./registration.mjs";
import { attempt, sdk } from "./sdk/index.mjs";

/**
 * @typedef {import("./registration.mjs").Registration} Registration
 * @typedef {import("./registration.mjs").Tool} Tool
 */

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

export class HighLevel {
  #channel;
  /** @type {Map<string, Registration>} */
  #tools = new Map();
  /** @type {Set<Instance>} The SDK wants one for each connection, session or stateless request. */
  #instances = new Set();
  /** @type {Instance | undefined} Made ahead of need, so that a refused tool is seen at once. */
  #next;

  /** @param {import("./channel.mjs").Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /** @param {Tool[]} tools */
  async load(tools) {
    const registrations = [];
    for (const tool of tools) registrations.push(await prepare(tool, this.#channel));
    const instance = (this.#next = this.#create());
    for (const registration of registrations) {
      await attempt(() => instance.register(registration));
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
    const registration = await prepare(tool, this.#channel);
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

  /** @param {string} name */
  async remove(name) {
    await this.#change((instance) => instance.remove(name));
    this.#tools.delete(name);
  }

  /** @param {boolean} changed By `set` or `remove`, which every release announces by itself. */
  async announce(changed) {
    if (changed) return;
    for (const { server } of this.#instances) await attempt(() => server.sendToolListChanged());
  }

  /** @param {(instance: Instance) => void} apply */
  async #change(apply) {
    if (this.#instances.size === 0) this.#next = this.#create();
    await attempt(() => this.#instances.forEach(apply));
  }

  #create() {
    const instance = new Instance();
    for (const registration of this.#tools.values()) instance.register(registration);
    instance.server.server.onclose = () => this.#instances.delete(instance);
    this.#instances.add(instance);
    return instance;
  }
}
