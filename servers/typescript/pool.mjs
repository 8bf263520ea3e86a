// Worker processes. Node cannot fork, and loading the SDK costs as much as a hundred cases, so a
// process runs one case after another for as long as each of them ends cleanly.

import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, constants } from "node:os";

const CORES = availableParallelism();
/** Once each core has a process, how long a case waits for one before another is started. */
const PATIENCE_MS = 300;
/** How long a process has to wind a case up before it is killed. */
const GRACE_MS = 1000;

/**
 * @typedef {import("node:child_process").ChildProcess} Child
 *
 * @typedef {object} Tenant
 * @property {boolean} dedicated Needs a process that has run nothing else, and never will.
 * @property {(line: string) => void} onLine
 * @property {(code: number | null, signal: number | null) => void} onExit
 */

/** One case's use of a process, which may not have been found yet. */
export class Lease {
  /** @type {Child | undefined} */
  #child;
  /** @type {string[]} */
  #backlog = [];
  /** @type {NodeJS.Timeout | undefined} */
  #deadline;
  ended = false;
  /** Whether it is worth a new process, if no used one is idle. */
  urgent = false;

  /** @param {Tenant} tenant */
  constructor(tenant) {
    this.tenant = tenant;
  }

  /** @param {Child} child */
  begin(child) {
    this.#child = child;
    child.send({ begin: { dedicated: this.tenant.dedicated } });
    for (const line of this.#backlog.splice(0)) child.send(line);
  }

  /** @param {string} line */
  send(line) {
    if (this.ended) return;
    if (this.#child) this.#child.send(line);
    else this.#backlog.push(line);
  }

  /** @param {string} line */
  receive(line) {
    if (!this.ended) this.tenant.onLine(line);
  }

  /** The runner has no more use for the worker. */
  end() {
    const child = this.#child;
    if (this.ended) return;
    this.ended = true;
    if (this.tenant.dedicated) child?.kill("SIGKILL");
    else if (child) {
      child.send({ end: true });
      this.#deadline = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
    }
  }

  /**
   * The process has ended, or has nothing left to do.
   * @param {number | null} code
   * @param {NodeJS.Signals | null} signal
   */
  finish(code, signal) {
    clearTimeout(this.#deadline);
    if (!this.ended) this.tenant.onExit(code, signal && constants.signals[signal]);
    this.ended = true;
  }
}

export class Pool {
  /** @type {Set<Child>} */
  #starting = new Set();
  /** @type {Child[]} Idle, and never used. */
  #fresh = [];
  /** @type {Child[]} Idle after a case. The last is the warmest. */
  #used = [];
  /** @type {Map<Child, Lease>} */
  #busy = new Map();
  /** @type {Lease[]} */
  #waiting = [];
  /** Fresh processes to keep ready: one, from the time that a case has had to wait for one. */
  #spares = 0;

  /** Starts the first process, and returns what it says about the release. */
  async describe() {
    const [{ ready }] = await once(this.#start(["--describe"]), "message");
    return ready;
  }

  /** @param {Tenant} tenant */
  lease(tenant) {
    const lease = new Lease(tenant);
    if (tenant.dedicated && this.#fresh.length === 0) this.#spares = 1;
    lease.urgent = this.#busy.size + this.#starting.size < CORES;
    this.#waiting.push(lease);
    this.#assign();
    if (this.#waiting.includes(lease)) {
      setTimeout(() => {
        lease.urgent = true;
        this.#assign();
      }, PATIENCE_MS);
    }
    return lease;
  }

  kill() {
    for (const child of [...this.#starting, ...this.#fresh, ...this.#used, ...this.#busy.keys()]) {
      child.kill("SIGKILL");
    }
  }

  #assign() {
    this.#waiting = this.#waiting.filter((lease) => !lease.ended && !this.#house(lease));
    const pressing = this.#waiting.filter((lease) => lease.tenant.dedicated || lease.urgent);
    const wanted = pressing.length + this.#spares - this.#fresh.length;
    while (this.#starting.size < Math.min(wanted, CORES)) this.#start([]);
  }

  /** @param {Lease} lease */
  #house(lease) {
    const { dedicated } = lease.tenant;
    let child = dedicated ? undefined : this.#used.pop();
    if (dedicated || lease.urgent || this.#fresh.length > this.#spares) child ??= this.#fresh.pop();
    if (!child) return false;
    this.#busy.set(child, lease);
    lease.begin(child);
    return true;
  }

  /** @param {string[]} options */
  #start(options) {
    const child = fork(new URL("worker.mjs", import.meta.url), options, {
      execArgv: ["--experimental-import-meta-resolve"],
      serialization: "advanced",
      stdio: "pipe",
    });
    this.#starting.add(child);
    child.stdout?.resume();
    child.stderr?.on("data", (text) => process.stderr.write(text));
    child.on("message", (message) => this.#receive(child, message));
    // A write to a process that has just died fails, and "close" reports the death.
    child.on("error", () => {});
    child.on("close", (code, signal) => this.#bury(child, code, signal));
    return child;
  }

  /**
   * @param {Child} child
   * @param {import("node:child_process").Serializable} message
   */
  #receive(child, message) {
    if (typeof message === "string") return this.#busy.get(child)?.receive(message);
    if (this.#starting.delete(child)) this.#fresh.push(child);
    else if (!child.killed && !this.#busy.get(child)?.tenant.dedicated) {
      this.#vacate(child, 0, null);
      this.#used.push(child);
    }
    this.#assign();
  }

  /**
   * @param {Child} child
   * @param {number | null} code
   * @param {NodeJS.Signals | null} signal
   */
  #bury(child, code, signal) {
    if (this.#starting.has(child)) {
      console.error(`A worker process ended before it had loaded the SDK (${signal ?? code}).`);
      process.exit(1);
    }
    this.#vacate(child, code, signal);
    this.#fresh = this.#fresh.filter((other) => other !== child);
    this.#used = this.#used.filter((other) => other !== child);
    this.#assign();
  }

  /**
   * @param {Child} child
   * @param {number | null} code
   * @param {NodeJS.Signals | null} signal
   */
  #vacate(child, code, signal) {
    this.#busy.get(child)?.finish(code, signal);
    this.#busy.delete(child);
  }
}
