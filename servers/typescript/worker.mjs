// A worker process: loads the SDK, then runs the cases that the pool sends, one at a time.
//
// From the pool come `{begin}`, the runner's lines and `{end}`. To it go `{ready}`, lines for the
// runner, and `{idle}` once a case has left nothing behind in the event loop.

import { once } from "node:events";
import module from "node:module";
import { Channel } from "./channel.mjs";
import { releaseStandardStreams } from "./pipes.mjs";

module.enableCompileCache?.();
const { sdk, versions } = await import("./sdk/index.mjs");
const { Session } = await import("./session.mjs");

const link = /** @type {NonNullable<typeof process.channel>} */ (process.channel);
const send = /** @type {(message: unknown) => void} */ (process.send?.bind(process));

// The HTTP server transport of some releases replaces these two for the whole process.
const { Request, Response } = globalThis;

/** @type {{channel: Channel, session: InstanceType<typeof Session>} | undefined} */
let current;

/** @param {{dedicated: boolean}} terms */
function begin({ dedicated }) {
  const channel = new Channel(send, (held) => (held ? link.ref() : link.unref()));
  const session = new Session(channel, dedicated);
  current = { channel, session };
  // An empty event loop is where a stdio server's own process would exit.
  if (!dedicated) process.once("beforeExit", end);
}

async function end() {
  if (!current) return;
  const { channel, session } = current;
  current = undefined;
  process.off("beforeExit", end);
  channel.close();
  await session.close();
  // A timer or socket that is left over keeps this from happening, and the pool kills the process.
  const drained = once(process, "beforeExit");
  setImmediate(() => link.unref());
  await drained;
  link.ref();
  releaseStandardStreams();
  Object.defineProperties(globalThis, {
    Request: { value: Request },
    Response: { value: Response },
  });
  send({ idle: true });
}

process.on("disconnect", () => process.exit());
process.on("message", (/** @type {any} */ message) => {
  if (typeof message === "string") current?.channel.receive(message, current.session.commands);
  else if (message.begin) begin(message.begin);
  else end();
});

send({
  ready: process.argv.includes("--describe") && {
    sdk: sdk.version,
    revisions: (await sdk.revisions()).toSorted(),
    versions,
  },
});
