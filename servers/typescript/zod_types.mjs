// JSON Schema, rewritten as the zod schema that a tool's author would write for it.

import { unescape } from "node:querystring";
import { Unsupported } from "./outcomes.mjs";
import { z } from "./sdk/index.mjs";

/** @typedef {any} ZodType Of zod 3 or zod 4, whichever the release has. */

const isZod4 = "toJSONSchema" in z;

/** @type {Record<string, () => ZodType>} */
const FORMATS = isZod4
  ? {
      "date-time": () => z.iso.datetime({ offset: true }),
      date: () => z.iso.date(),
      duration: () => z.iso.duration(),
      email: () => z.email(),
      ipv4: () => z.ipv4(),
      ipv6: () => z.ipv6(),
      uri: () => z.url(),
      uuid: () => z.uuid(),
    }
  : {
      "date-time": () => z.string().datetime({ offset: true }),
      date: () => z.string().date(),
      duration: () => z.string().duration(),
      email: () => z.string().email(),
      ipv4: () => z.string().ip({ version: "v4" }),
      ipv6: () => z.string().ip({ version: "v6" }),
      uri: () => z.string().url(),
      uuid: () => z.string().uuid(),
    };

// Keywords, and the methods that say them.
const STRING_LIMITS = { minLength: "min", maxLength: "max" };
const ARRAY_LIMITS = { minItems: "min", maxItems: "max" };
const NUMBER_LIMITS = {
  minimum: "min",
  maximum: "max",
  exclusiveMinimum: "gt",
  exclusiveMaximum: "lt",
  multipleOf: "multipleOf",
};

/** Keywords that assert nothing, which zod 4 carries as metadata. */
const METADATA = /^(title|examples|deprecated|readOnly|writeOnly|\$comment|x-.*)$/;

/** One schema's keywords. Each must be taken, so that none is ever dropped in silence. */
class Keywords {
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

/**
 * @param {ZodType} type
 * @param {Keywords} keywords
 * @param {Record<string, string>} limits
 */
function limited(type, keywords, limits) {
  for (const [keyword, method] of Object.entries(limits)) {
    if (!keywords.has(keyword)) continue;
    const limit = keywords.take(keyword);
    if (typeof limit !== "number") throw keywords.refusal(`${keyword} that is not a number`);
    type = type[method](limit);
  }
  return type;
}

/** @param {Keywords} keywords */
function string(keywords) {
  const format = keywords.take("format");
  if (format !== undefined && !Object.hasOwn(FORMATS, format)) {
    throw keywords.refusal(`format ${format}`);
  }
  const type = limited(format ? FORMATS[format]() : z.string(), keywords, STRING_LIMITS);
  if (!keywords.has("pattern")) return type;
  try {
    return type.regex(new RegExp(keywords.take("pattern"), "u"));
  } catch {
    throw keywords.refusal("a pattern that is not a Unicode regular expression");
  }
}

/** @param {ZodType[]} types */
function union(types) {
  const others = types.filter((type) => !(type instanceof z.ZodNull));
  if (others.length === 0) return types[0] ?? z.never();
  const type = others.length === 1 ? others[0] : z.union(others);
  return others.length < types.length ? type.nullable() : type;
}

/** @param {Keywords} keywords */
function literals(keywords) {
  const keyword = keywords.has("const") ? "const" : "enum";
  /** @type {unknown[]} */
  const values = keyword === "const" ? [keywords.take(keyword)] : keywords.take(keyword);
  if (!Array.isArray(values) || values.some((value) => value instanceof Object)) {
    throw keywords.refusal(`${keyword} with more than scalars`);
  }
  /** @type {(name: string, value: unknown) => boolean} */
  const isOfType = (name, value) =>
    name === "integer"
      ? Number.isInteger(value)
      : name === (value === null ? "null" : typeof value);
  keywords.takeIf("type", (names) =>
    values.every((value) => [names].flat().some((name) => isOfType(name, value))),
  );
  if (keyword === "enum" && values.every((value) => typeof value === "string"))
    return z.enum(values);
  return union(values.map((value) => (value === null ? z.null() : z.literal(value))));
}

/**
 * @param {ZodType} type
 * @param {Keywords} keywords
 */
function annotated(type, keywords) {
  if (keywords.has("default")) type = type.default(keywords.take("default"));
  if (keywords.has("description")) type = type.describe(keywords.take("description"));
  const metadata = [...keywords.left.keys()].filter((keyword) => METADATA.test(keyword));
  if (!isZod4 || metadata.length === 0) return type;
  return type.meta(
    Object.fromEntries(metadata.map((keyword) => [keyword, keywords.take(keyword)])),
  );
}

/**
 * The required property whose constant tells object schemas apart, if there is one.
 * @param {ZodType[]} types
 */
function discriminator(types) {
  if (!types.every((type) => type instanceof z.ZodObject)) return undefined;
  return Object.keys(types[0].shape).find((name) => {
    const tags = types.map((type) => type.shape[name]).filter((tag) => tag instanceof z.ZodLiteral);
    return new Set(tags.map((tag) => tag.value)).size === types.length;
  });
}

class Translation {
  #root;
  #name;
  /** @type {Map<string, ZodType>} What each `$ref` leads to; nothing while it is being made. */
  #targets = new Map();

  /**
   * @param {unknown} root
   * @param {string} name
   */
  constructor(root, name) {
    this.#root = root;
    this.#name = name;
  }

  /**
   * @param {string} reference
   * @returns {ZodType}
   */
  target(reference) {
    if (this.#targets.has(reference)) {
      return this.#targets.get(reference) ?? z.lazy(() => this.#targets.get(reference));
    }
    /** @type {any} */
    let schema = /^#(\/|$)/.test(reference) ? this.#root : undefined;
    for (const token of reference.split("/").slice(1)) {
      schema = schema?.[unescape(token).replaceAll("~1", "/").replaceAll("~0", "~")];
    }
    if (schema === undefined) throw new Keywords({}, this.#name).refusal(`$ref ${reference}`);
    this.#targets.set(reference, undefined);
    this.#targets.set(reference, this.#type(schema, this.#name + reference.slice(1)));
    return this.#targets.get(reference);
  }

  /**
   * @param {any} schema
   * @param {string} where
   * @returns {ZodType}
   */
  #type(schema, where) {
    if (typeof schema === "boolean") return schema ? z.unknown() : z.never();
    if (schema?.constructor !== Object) throw new Keywords({}, where).refusal("what is no schema");
    const keywords = new Keywords(schema, where);
    keywords.take("$defs");
    keywords.take("definitions");
    const type = annotated(this.#assertions(keywords), keywords);
    if (keywords.left.size > 0) throw keywords.refusal([...keywords.left.keys()].join(", "));
    return type;
  }

  /** @param {Keywords} keywords */
  #assertions(keywords) {
    if (keywords.has("$ref")) {
      const type = this.target(String(keywords.take("$ref")));
      keywords.takeIf("type", (name) => name === "object" && type instanceof z.ZodObject);
      return type;
    }
    if (keywords.has("const") || keywords.has("enum")) return literals(keywords);
    const combinator = ["anyOf", "oneOf", "allOf"].find((keyword) => keywords.has(keyword));
    if (combinator) return this.#combination(combinator, keywords);
    if (!keywords.has("type")) return z.unknown();
    return union([keywords.take("type")].flat().map((name) => this.#named(name, keywords)));
  }

  /**
   * @param {string} keyword
   * @param {Keywords} keywords
   */
  #combination(keyword, keywords) {
    const types = this.#list(keyword, keywords);
    keywords.takeIf(
      "type",
      (name) => name === "object" && types.every((type) => type instanceof z.ZodObject),
    );
    if (keyword === "anyOf" || types.length === 1) return union(types);
    if (keyword === "allOf") return types.reduce((left, right) => z.intersection(left, right));
    const tag = discriminator(types);
    if (tag !== undefined) return z.discriminatedUnion(tag, types);
    if (z.xor) return z.xor(types);
    throw keywords.refusal("oneOf without a discriminator");
  }

  /**
   * @param {string} name
   * @param {Keywords} keywords
   */
  #named(name, keywords) {
    switch (name) {
      case "null":
        return z.null();
      case "boolean":
        return z.boolean();
      case "integer":
        return limited(z.number().int(), keywords, NUMBER_LIMITS);
      case "number":
        return limited(z.number(), keywords, NUMBER_LIMITS);
      case "string":
        return string(keywords);
      case "array":
        return keywords.has("prefixItems") ? this.#tuple(keywords) : this.#array(keywords);
      case "object":
        return this.#object(keywords);
      default:
        throw keywords.refusal(`type ${name}`);
    }
  }

  /** @param {Keywords} keywords */
  #array(keywords) {
    keywords.takeIf("uniqueItems", (unique) => unique === false);
    return limited(z.array(this.#child("items", keywords)), keywords, ARRAY_LIMITS);
  }

  /** @param {Keywords} keywords */
  #tuple(keywords) {
    const types = this.#list("prefixItems", keywords);
    if (!keywords.takeIf("minItems", (count) => count === types.length)) {
      throw keywords.refusal("prefixItems unless minItems is their number");
    }
    const closed = keywords.takeIf("items", (items) => items === false);
    const bounded = keywords.takeIf("maxItems", (count) => count === types.length);
    return closed || bounded ? z.tuple(types) : z.tuple(types).rest(this.#child("items", keywords));
  }

  /** @param {Keywords} keywords */
  #object(keywords) {
    const closed = keywords.takeIf("additionalProperties", (others) => others === false);
    if (!closed && !keywords.has("properties") && !keywords.has("required")) {
      const names = keywords.take("propertyNames");
      const where = `${keywords.where}/propertyNames`;
      const key = this.#type({ type: "string", ...names }, where);
      // A record with an enum for its key would require every member.
      if (names === false || !(key instanceof z.ZodString)) throw keywords.refusal("propertyNames");
      return z.record(key, this.#child("additionalProperties", keywords));
    }
    const type = z.object(this.#shape(keywords));
    if (closed) return type.strict();
    if (keywords.takeIf("additionalProperties", (others) => others === true)) {
      return type.passthrough();
    }
    if (!keywords.has("additionalProperties")) return type;
    return type.catchall(this.#child("additionalProperties", keywords));
  }

  /** @param {Keywords} keywords */
  #shape(keywords) {
    const properties = keywords.take("properties") ?? {};
    const names = keywords.take("required") ?? [];
    if (!Array.isArray(names) || names.some((name) => !Object.hasOwn(properties, name))) {
      throw keywords.refusal("required for what is not among the properties");
    }
    const required = new Set(names);
    const fields = Object.entries(properties).map(([name, schema]) => {
      const type = this.#type(schema, `${keywords.where}/properties/${name}`);
      const hasDefault = type instanceof z.ZodDefault;
      if (!required.has(name)) return [name, hasDefault ? type : type.optional()];
      if (hasDefault) throw keywords.refusal(`required for ${name}, which has a default`);
      if (!isZod4 && type instanceof z.ZodUnknown) {
        throw keywords.refusal(`required for ${name}, which has no type`);
      }
      return [name, type];
    });
    return Object.fromEntries(fields);
  }

  /**
   * @param {string} keyword
   * @param {Keywords} keywords
   */
  #child(keyword, keywords) {
    return this.#type(keywords.take(keyword) ?? true, `${keywords.where}/${keyword}`);
  }

  /**
   * @param {string} keyword
   * @param {Keywords} keywords
   */
  #list(keyword, keywords) {
    const schemas = keywords.take(keyword);
    if (!Array.isArray(schemas) || schemas.length === 0) {
      throw keywords.refusal(`${keyword} without a list of schemas`);
    }
    return schemas.map((schema, index) =>
      this.#type(schema, `${keywords.where}/${keyword}/${index}`),
    );
  }
}

/**
 * @param {unknown} schema
 * @param {string} name What to call the schema in the reason for a refusal.
 * @returns {ZodType}
 */
export function toZod(schema, name) {
  return new Translation(schema, name).target("#");
}
