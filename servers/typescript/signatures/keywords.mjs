import { Unsupported } from "../channel.mjs";
import { isZod4 } from "../sdk/index.mjs";

/** One schema's keywords. Each must be taken, so that none is ever dropped in silence. */
export class Keywords {
  /**
   * @param {Record<string, any>} schema
   * @param {string} where
   */
  constructor(schema, where) {
    this.left = new Map(Object.entries(schema));
    this.where = where;
  }

  /** @param {string} keyword */
  has(keyword) {
    return this.left.has(keyword);
  }

  /** @param {string} keyword */
  take(keyword) {
    const value = this.left.get(keyword);
    this.left.delete(keyword);
    return value;
  }

  /**
   * Takes a keyword if its value only repeats what the zod schema says anyway.
   * @param {string} keyword
   * @param {(value: any) => boolean} implied
   */
  takeIf(keyword, implied) {
    return this.has(keyword) && implied(this.left.get(keyword)) && this.left.delete(keyword);
  }

  /** @param {string} what */
  refusal(what) {
    return new Unsupported(`a zod ${isZod4 ? 4 : 3} signature cannot say ${what} (${this.where})`);
  }
}
