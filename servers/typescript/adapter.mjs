// The TypeScript SDK's adapter: `node adapter.mjs SOCKET`, with MCP_ASSAY_NODE_ROOT naming the
// folder whose node_modules holds the release. This process only carries lines between the runner
// and worker processes, so nothing that the SDK does can stop it.

import { once } from "node:events";
import { createServer } from "node:net";
import { Pool } from "./pool.mjs";

const alwaysSpawn = process.env.MCP_ASSAY_SPAWN === "1";

/**
 * Not `readline`, which in some versions of Node also ends a line at U+2028.
 * @param {import("node:net").Socket} socket
 * @param {(line: string) => void} take
 */
function readLines(socket, take) {
  let partial = "";
  socket.setEncoding("utf8").on("data", (chunk) => {
    const lines = String(chunk).split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    lines.forEach(take);
  });
}

/**
 * @param {import("node:net").Socket} socket
 * @param {Pool} pool
 */
function relay(socket, pool) {
  /** @type {import("./pool.mjs").Lease | undefined} */
  let lease;
  readLines(socket, (line) => {
    lease ??= pool.lease({
      dedicated: alwaysSpawn || Boolean(JSON.parse(line).dedicated),
      onLine: (reply) => socket.write(`${reply}\n`),
      onExit: (code, signal) => socket.end(`${JSON.stringify({ event: "exit", code, signal })}\n`),
    });
    lease.send(line);
  });
  socket.on("error", () => socket.destroy());
  socket.on("close", () => lease?.end());
}

const pool = new Pool();
process.on("exit", () => pool.kill());
process.on("SIGTERM", () => process.exit());
process.stdin.on("end", () => process.exit()).resume();

const server = createServer((socket) => relay(socket, pool)).listen(process.argv.at(-1));
const [release] = await Promise.all([pool.describe(), once(server, "listening")]);
console.log(JSON.stringify({ protocol: 1, language: "typescript", clients: ["sdk"], ...release }));
