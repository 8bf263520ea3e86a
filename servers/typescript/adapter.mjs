// The TypeScript SDK's adapter: `node --experimental-import-meta-resolve adapter.mjs`, with
// MCP_ASSAY_NODE_ROOT naming the folder whose node_modules holds the release.
//
// Node cannot fork, and loading the SDK costs as much as a hundred cases. So this process runs one
// case after another, for as long as each leaves nothing behind.

import { once } from "node:events";
import module from "node:module";
import { connect } from "node:net";
import { Channel, readLines, write } from "./channel.mjs";

module.enableCompileCache?.();
const { sdk, versions } = await import("./sdk/index.mjs");
const { FEATURES, Session } = await import("./session.mjs");

// The HTTP server transport of some releases replaces these two for the whole process.
const { Request, Response } = globalThis;

const revisions = (await sdk.revisions()).toSorted();
const control = connect(String(process.env.MCP_ASSAY_CONTROL));
let channel = new Channel(control);
let session = new Session(channel);
/** @type {Promise<void> | undefined} */
let ending;

async function endCase() {
  channel.close();
  await session.close();
  // A timer or socket that is left over keeps this from happening, and the runner kills us.
  const drained = once(process, "beforeExit");
  setImmediate(() => control.unref());
  await drained;
  control.ref();
  Object.defineProperties(globalThis, {
    Request: { value: Request },
    Response: { value: Response },
  });
  session.releaseOutput();
}

/** @param {number} id */
async function reset(id) {
  await (ending ??= endCase());
  ending = undefined;
  channel = new Channel(control);
  session = new Session(channel);
  write(control, { type: "done", id });
}

// An empty event loop is where a stdio server's own process would exit.
process.on("beforeExit", async () => {
  if (ending || !session.isOnNamedPipes) return;
  await (ending = endCase());
  write(control, { type: "finished" });
});

control.on("close", () => process.exit());
readLines(control, (message) => {
  if (message.type === "reset") reset(message.id);
  else channel.receive(message, session.commands);
});
write(control, { type: "hello", protocol: 2, versions, revisions, ...FEATURES, reuse: "reset" });
