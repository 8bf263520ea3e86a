// What a client connects through, and the named pipes of a stdio server in a reused process.

import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { sdk } from "./sdk/index.mjs";

export const TRANSPORTS = ["stdio", "http", "memory"];

const READ = constants.O_RDONLY | constants.O_NONBLOCK;
const WRITE = constants.O_WRONLY | constants.O_NONBLOCK;

// Node chooses the stream's class on first use. Make that now, while it is a pipe.
const { stdout } = process;

/**
 * Node has no dup2, but a file that is opened takes the lowest free descriptor.
 * @param {string} path
 */
export function redirectOutput(path) {
  closeSync(stdout.fd);
  if (openSync(path, WRITE) !== stdout.fd) throw new Error(`${path} did not become stdout`);
}

/**
 * Opens the pipes as streams that last for one case.
 * @param {{stdin: string, stdout: string}} paths
 */
export function openPipes(paths) {
  // Whatever the SDK prints must land among its messages, as it would in a process of its own.
  redirectOutput(paths.stdout);
  return [
    new Socket({ fd: openSync(paths.stdin, READ), writable: false }),
    new Socket({ fd: openSync(paths.stdout, WRITE), readable: false }),
  ];
}

/** @param {string[]} command */
export function launch([command, ...args]) {
  return new sdk.StdioClientTransport({ command, args });
}

/**
 * @param {string} url
 * @param {object} [headers]
 */
export function reach(url, headers) {
  const options = headers && { requestInit: { headers } };
  return new sdk.StreamableHTTPClientTransport(new URL(url), options);
}

/**
 * The SDK's own pair of memory transports, each reporting what it sends.
 * @param {import("./channel.mjs").Channel} channel
 */
export function inMemory(channel) {
  const [client, server] = sdk.InMemoryTransport.createLinkedPair();
  for (const [sender, end] of Object.entries({ client, server })) {
    const send = end.send.bind(end);
    end.send = (/** @type {object} */ message, /** @type {unknown} */ options) => {
      channel.send("wire", { sender, message });
      return send(message, options);
    };
  }
  return { client, server };
}
