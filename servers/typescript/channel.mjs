// One worker's side of the protocol in docs/adapters.md: commands, questions and events.

import { inspect } from "node:util";
import { Raised, Unsupported } from "./outcomes.mjs";

/** @typedef {Record<string, (command: any) => unknown>} Commands */

/** Spells what JSON would lose or refuse. @type {(key: string, value: unknown) => unknown} */
function spell(_key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) return { $$float: String(value) };
  if (typeof value === "bigint") return Number(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return Object.fromEntries(value);
  return value;
}

/** @type {(key: string, value: any) => unknown} */
function revive(_key, value) {
  return typeof value?.$$float === "string" ? Number(value.$$float) : value;
}

export class Channel {
  #write;
  #hold;
  /** @type {Map<number, (answer: any) => void>} */
  #questions = new Map();
  #asked = 0;
  #detached = false;
  #closed = false;

  /**
   * @param {(line: string) => void} write
   * @param {(held: boolean) => void} hold Sets whether the channel keeps the process alive.
   */
  constructor(write, hold) {
    this.#write = write;
    this.#hold = hold;
  }

  /**
   * @param {string} line
   * @param {Commands} commands
   */
  receive(line, commands) {
    const message = JSON.parse(line);
    if (!("answer" in message)) this.#carryOut(message, commands);
    else
      this.#settle(message.answer, line.includes("$$float") ? JSON.parse(line, revive) : message);
  }

  /**
   * @param {string} event
   * @param {object} [fields]
   */
  emit(event, fields) {
    this.#send({ event, ...fields });
  }

  /**
   * @param {string} op
   * @param {object} fields
   * @returns {Promise<any>} The runner's answer. Its `answer` is the number of the question.
   */
  ask(op, fields) {
    const ask = ++this.#asked;
    this.#send({ ask, op, ...fields });
    const answer = new Promise((resolve) => this.#questions.set(ask, resolve));
    this.#updateHold();
    return answer;
  }

  /**
   * Like `ask`, but gives up with the signal's reason once it is aborted.
   * @param {AbortSignal} signal
   * @param {string} op
   * @param {object} fields
   */
  async askUntil(signal, op, fields) {
    signal.throwIfAborted();
    const answer = this.ask(op, fields);
    const number = this.#asked;
    signal.addEventListener("abort", () => this.#settle(number, undefined));
    const outcome = await answer;
    signal.throwIfAborted();
    return outcome;
  }

  /**
   * Runs the adapter's own code inside a handler, where the SDK would pass a mistake in it off as
   * the tool's failure.
   * @template T
   * @param {() => T} code
   */
  vouch(code) {
    try {
      return code();
    } catch (error) {
      this.emit("fault", { traceback: inspect(error) });
      throw error;
    }
  }

  /** From now on only an open question keeps the process alive, as a handler's own work would. */
  detach() {
    this.#detached = true;
    this.#updateHold();
  }

  close() {
    this.#closed = true;
    this.#hold(true);
  }

  /**
   * @param {{id: number, op: string}} command
   * @param {Commands} commands
   */
  async #carryOut(command, commands) {
    const { id, op } = command;
    try {
      this.#send({ id, ok: (await commands[op](command)) ?? null });
    } catch (error) {
      if (error instanceof Raised) this.#send({ id, raised: error.report });
      else if (error instanceof Unsupported) this.#send({ id, unsupported: error.message });
      else this.#send({ id, fault: `${op}: ${inspect(error)}` });
    }
  }

  /**
   * @param {number} number
   * @param {unknown} answer
   */
  #settle(number, answer) {
    this.#questions.get(number)?.(answer);
    this.#questions.delete(number);
    this.#updateHold();
  }

  #updateHold() {
    if (this.#detached && !this.#closed) this.#hold(this.#questions.size > 0);
  }

  /** @param {object} message */
  #send(message) {
    if (!this.#closed) this.#write(JSON.stringify(message, spell));
  }
}
