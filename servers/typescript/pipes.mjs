// The runner's named pipes, as streams or in place of this process's standard streams.

import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { devNull } from "node:os";

const READ = constants.O_RDONLY | constants.O_NONBLOCK;
const WRITE = constants.O_WRONLY | constants.O_NONBLOCK;

// Node chooses each stream's class on first use. Make that now, while all three are pipes.
const { stdin, stdout, stderr } = process;

/**
 * Node has no dup2, but a file that is opened takes the lowest free descriptor.
 * @param {number} descriptor
 * @param {string} path
 * @param {number} flags
 */
function reopen(descriptor, path, flags) {
  closeSync(descriptor);
  if (openSync(path, flags) !== descriptor) {
    throw new Error(`${path} did not become descriptor ${descriptor}`);
  }
}

/** @param {string} path */
export function logTo(path) {
  reopen(stderr.fd, path, WRITE);
}

/**
 * Makes the pipes this process's own standard input and output, for good.
 * @param {{stdin: string, stdout: string}} paths
 */
export function adoptPipes(paths) {
  reopen(stdin.fd, paths.stdin, READ);
  reopen(stdout.fd, paths.stdout, WRITE);
}

/**
 * Opens the pipes as streams that last for one case.
 * @param {{stdin: string, stdout: string}} paths
 */
export function openPipes(paths) {
  // Whatever the SDK prints must land among its messages, as it would in a process of its own.
  reopen(stdout.fd, paths.stdout, WRITE);
  return [
    new Socket({ fd: openSync(paths.stdin, READ), writable: false }),
    new Socket({ fd: openSync(paths.stdout, WRITE), readable: false }),
  ];
}

/** Lets the runner see the end of a case's output and log. */
export function releaseStandardStreams() {
  reopen(stdout.fd, devNull, WRITE);
  reopen(stderr.fd, devNull, WRITE);
}
