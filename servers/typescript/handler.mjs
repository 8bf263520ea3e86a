// A tool's handler, which does what the runner says.

import { sdk } from "./sdk/index.mjs";

/** @typedef {import("./channel.mjs").Channel} Channel */

/**
 * Returns or throws as the runner's answer to a question says.
 * @param {any} answer
 */
export function enact(answer) {
  if ("raises" in answer) {
    const { code, message, data } = answer.raises;
    throw new sdk.ProtocolError(code, message, data ?? undefined);
  }
  if ("crashes" in answer) throw new Error(answer.crashes);
  if ("fails" in answer) return { content: [{ type: "text", text: answer.fails }], isError: true };
  return answer.result;
}

/**
 * @param {Channel} channel
 * @param {string} tool
 * @param {unknown} received The arguments.
 * @param {unknown} context The last argument that the SDK gave the handler.
 */
export async function handle(channel, tool, received, context) {
  const { signal, progressToken, notify } = channel.vouch(() => sdk.requestContext(context));
  const reportCancelled = () => channel.emit("cancelled", { tool });
  const asked = channel.ask("handle", { tool, arguments: received ?? {} });
  if (signal.aborted) reportCancelled();
  signal.addEventListener("abort", reportCancelled);
  try {
    const answer = await asked;
    if (progressToken !== undefined) {
      for (const report of answer.progress ?? []) {
        await notify({ method: "notifications/progress", params: { progressToken, ...report } });
      }
    }
    if (!answer.waits) return enact(answer);
    return enact(await channel.askUntil(signal, "resume", { call: answer.answer }));
  } finally {
    signal.removeEventListener("abort", reportCancelled);
  }
}
