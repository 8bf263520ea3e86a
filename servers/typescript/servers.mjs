// What both reference servers have in common, and the low-level one.
//
// The SDK wants a server for each connection, session or stateless request, so a reference server
// builds as many instances as it is asked for, and keeps them alike.

import { Unsupported } from "./channel.mjs";
import { handle } from "./handlers.mjs";
import { IDENTITY } from "./sdk/common.mjs";
import { sdk, sdkCall } from "./sdk/index.mjs";

/**
 * @typedef {import("./channel.mjs").Channel} Channel
 * @typedef {import("./sdk/index.mjs").ServeOptions} ServeOptions
 * @typedef {import("./sdk/index.mjs").Serving} Serving
 */

/** @param {any} params */
const page = (params) => ({ cursor: params?.cursor });

/** @type {Record<string, (params: any) => object>} What the runner is told of each request. */
const METHODS = {
  "tools/list": page,
  "tools/call": (params) => ({ name: params.name, arguments: params.arguments ?? {} }),
  "resources/list": page,
  "resources/templates/list": page,
  "resources/read": ({ uri }) => ({ uri }),
  "prompts/list": page,
  "prompts/get": (params) => ({ name: params.name, arguments: params.arguments }),
  "completion/complete": ({ ref, argument, context }) => ({ ref, argument, context }),
};

const SUBSCRIBE = "resources/subscribe";
const SET_LEVEL = "logging/setLevel";

/** @type {Record<string, string>} The function of either API that sends each notification. */
const SENDERS = {
  "notifications/tools/list_changed": "sendToolListChanged",
  "notifications/resources/list_changed": "sendResourceListChanged",
  "notifications/prompts/list_changed": "sendPromptListChanged",
};

export const FEATURES = {
  methods: [...Object.keys(METHODS), SUBSCRIBE],
  options: [
    ...["update", "close", "instructions", "stateless", "json", "resumable"],
    ...["do.log", "do.sample", "do.elicit", "do.roots", "do.timeout"],
    ...["context.meta", "context.client"],
    ...sdk.serverOptions,
  ],
  /** The rules that only the application's own code can keep. */
  leaves: [
    "output.text-fallback", // The handler writes the text beside its structured content.
    "progress.known-token", // The handler looks for the token, and writes the notification.
    "http.session-id-ascii", // The application makes the ids.
    "http.event-ids-unique", // So does its event store.
    "http.session-optional",
    "mrtr.asks-again", // The handler looks for its answer.
    "log.capability-declared",
    "resource/subscribe-declared",
  ],
};

export const LOW_LEVEL_FEATURES = {
  methods: FEATURES.methods,
  options: [...FEATURES.options, "paging"],
  leaves: [
    ...FEATURES.leaves,
    ...["error.tool-failure-in-result", "completion.at-most-100", "resource/subscribed-twice"],
    ...["list", "prompt", "resource", "completion"].map((area) => `${area}.capability-declared`),
    "lifecycle/server-does-what-it-declares",
  ],
};

/** One of the SDK's server objects, and what the SDK leaves the application to keep beside it. */
export class Instance {
  /** @type {Set<string>} The URIs that its client has subscribed to, before 2026-07-28. */
  subscribed = new Set();
  /** From 2026-07-28 the SDK itself knows who has subscribed. */
  isModern = false;
  /** @type {string | undefined} The client's log level, in a release that does not keep it. */
  level;

  /**
   * @param {any} api A `Server` or an `McpServer`.
   * @param {string[]} methods
   */
  constructor(api, methods) {
    this.api = api;
    /** @type {any} The `Server`, which an `McpServer` makes public. */
    this.server = api.server ?? api;
    if (methods.includes(SUBSCRIBE)) {
      this.#note(SUBSCRIBE, ({ uri }) => this.subscribed.add(uri));
      this.#note("resources/unsubscribe", ({ uri }) => this.subscribed.delete(uri));
    }
    if (methods.includes(SET_LEVEL) && !sdk.filtersLogs) {
      this.#note(SET_LEVEL, ({ level }) => (this.level = level));
    }
  }

  /**
   * @param {string} method A request that has an empty result.
   * @param {(params: any) => unknown} take
   */
  #note(method, take) {
    this.server.setRequestHandler(sdk.method(method), (/** @type {any} */ { params }) => {
      take(params);
      return {};
    });
  }
}

export class ReferenceServer {
  /** @type {Set<Instance>} */
  instances = new Set();

  /**
   * @param {Channel} channel
   * @param {Serving} serving
   */
  constructor(channel, serving) {
    this.channel = channel;
    this.serving = serving;
    this.methods = serving.options.methods ?? ["tools/list", "tools/call"];
  }

  /**
   * @param {any} Api
   * @param {Record<string, object>} capabilities Those that this API leaves to the application.
   */
  newInstance(Api, capabilities) {
    const { instructions } = this.serving.options;
    if (this.methods.includes(SET_LEVEL)) capabilities.logging = {};
    if (this.methods.includes(SUBSCRIBE)) {
      capabilities.resources = { ...capabilities.resources, subscribe: true };
    }
    const api = new Api(IDENTITY, { capabilities, instructions: instructions ?? undefined });
    const instance = new Instance(api, this.methods);
    instance.server.onclose = () => this.instances.delete(instance);
    this.instances.add(instance);
    return instance;
  }

  /**
   * @param {Instance} instance
   * @param {Omit<import("./handlers.mjs").Call, "context">} call
   * @param {unknown} given The context that the SDK gave the handler, if any.
   */
  handle(instance, call, given) {
    const context = this.channel.ownCode(() =>
      given ? sdk.requestContext(given, instance, this.serving) : undefined,
    );
    return handle(this.channel, { ...call, context });
  }

  /** @param {string} method */
  async announce(method) {
    for (const { api, server } of this.instances) {
      if (server.transport) await sdkCall(api[SENDERS[method]].bind(api));
    }
  }

  /**
   * Before 2026-07-28 it would be our own table that keeps an update from a client, so a case that
   * looks for that is skipped. `leaves` cannot say this, since the later era is the SDK's job.
   * @param {string} uri
   */
  async announceUpdate(uri) {
    const connected = [...this.instances].filter(({ server }) => server.transport);
    const told = connected.filter(({ isModern, subscribed }) => isModern || subscribed.has(uri));
    if (connected.length > 0 && told.length === 0) {
      throw new Unsupported("this SDK leaves the table of subscribers to the application");
    }
    for (const { server } of told) await sdkCall(() => server.sendResourceUpdated({ uri }));
  }
}

/** The SDK's `Server`, which publishes the runner's pages as written. */
export class LowLevel extends ReferenceServer {
  nextInstance() {
    const kinds = ["tools", "resources", "prompts"];
    const listed = kinds.filter((kind) => this.methods.includes(`${kind}/list`));
    const instance = this.newInstance(sdk.Server, {
      ...Object.fromEntries(listed.map((kind) => [kind, { listChanged: true }])),
      ...(this.methods.includes("completion/complete") && { completions: {} }),
    });
    for (const method of this.methods.filter((method) => method in METHODS)) {
      /** @type {(request: any, context: unknown) => unknown} */
      const handler = ({ params }, context) =>
        this.handle(instance, { method, params: METHODS[method](params) }, context);
      instance.server.setRequestHandler(sdk.method(method), handler);
    }
    return instance;
  }
}
