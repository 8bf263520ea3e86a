"""Seeded schemas, edits to them and values for them, made without the code under test."""

import copy

NAMES = ("a", "b", "c")
NUMBERS = (-2, -1, 0, 0.5, 1, 1.5, 2, 3, 4, 6)
STRINGS = ("", "a", "b", "ab", "abc", "1", "12", "a1", "A")
SCALARS = (None, True, False, *NUMBERS, *STRINGS)
PATTERNS = ("^a", "b$", "^[a-z]+$", "^[a-z0-9]*$", "\\d", "[0-9]", "^(a|ab)$", "^.{1,2}$", "a*")
TYPES = ("null", "boolean", "integer", "number", "string", "array", "object")


def random_root(random):
    return {**_object(random, random.choice((1, 2))), "$defs": {"d": _object(random, 1)}}


def _schema(random, depth):
    makers = [_number, _string, _listed, _typed] + [_object, _array, _combined] * (2 * (depth > 0))
    if random.random() < 0.1:
        return random.choice([{"$ref": "#/$defs/d"}, {"$ref": "#"}, {}, True])
    return random.choice(makers)(random, depth)


def _some(random, schema, chance, **makers):
    return schema | {key: make() for key, make in makers.items() if random.random() < chance}


def _number(random, _):
    bounds = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
    return _some(
        random,
        {"type": random.choice(("integer", "number"))},
        0.25,
        multipleOf=lambda: random.choice((0.5, 1, 2, 3)),
        **dict.fromkeys(bounds, lambda: random.choice(NUMBERS)),
    )


def _string(random, _):
    return _some(
        random,
        {"type": "string"},
        0.35,
        minLength=lambda: random.randrange(3),
        maxLength=lambda: random.randrange(1, 4),
        pattern=lambda: random.choice(PATTERNS),
    )


def _listed(random, _):
    return random.choice([{"enum": random.sample(SCALARS, 3)}, {"const": random.choice(SCALARS)}])


def _typed(random, _):
    return {"type": random.sample(TYPES, random.randrange(1, 3))}


def _array(random, depth):
    def inner():
        return _schema(random, depth - 1)

    return _some(
        random,
        {"type": "array", random.choice(("items", "items", "unevaluatedItems")): inner()},
        0.15,
        prefixItems=lambda: [inner()],
        contains=inner,
        minItems=lambda: random.randrange(3),
        maxItems=lambda: random.randrange(3),
        uniqueItems=lambda: True,
    )


def _object(random, depth):
    def inner():
        return _schema(random, depth - 1)

    names = random.sample(NAMES, random.randrange(1, 4))
    schema = {"type": "object", "properties": {name: inner() for name in names}}
    schema = _some(
        random,
        schema,
        0.4,
        required=lambda: random.sample(names, 1),
        additionalProperties=lambda: random.random() < 0.3 and inner(),
    )
    return _some(
        random,
        schema,
        0.05,
        patternProperties=lambda: {random.choice(PATTERNS): inner()},
        unevaluatedProperties=lambda: False,
        propertyNames=lambda: _string(random, 0),
        dependentRequired=lambda: {names[0]: [names[-1]]},
        dependentSchemas=lambda: {names[0]: {"required": [names[-1]]}},
        minProperties=lambda: random.randrange(3),
        maxProperties=lambda: random.randrange(3),
        oneOf=lambda: [{"required": [name]} for name in names],
    )


def _combined(random, depth):
    one, two, three = (_schema(random, depth - 1) for _ in range(3))
    return random.choice(
        [
            {"anyOf": [one, two]},
            {"anyOf": [one, two, three]},
            {"oneOf": [one, two]},
            {"allOf": [one, two]},
            {"allOf": [one], "not": two},
            {"if": one, "then": two, "else": three},
        ]
    )


def subschemas(schema):
    if isinstance(schema, dict):
        yield schema
        for keyword, value in schema.items():
            if keyword in ("properties", "$defs", "patternProperties", "dependentSchemas"):
                value = list(value.values())
            if keyword not in ("enum", "const", "dependentRequired"):
                for each in value if isinstance(value, list) else [value]:
                    yield from subschemas(each)


def edited(random, schema):
    """A copy with a keyword dropped, added or replaced, or with a list changed."""
    schema = copy.deepcopy(schema)
    part = random.choice(list(subschemas(schema)))
    keywords = [keyword for keyword in part if keyword != "$defs"]
    makers = {"object": _object, "array": _array, "string": _string, "integer": _number}
    donor = makers.get(str(part.get("type")), _schema)(random, 1)
    lists = [part[k] for k in keywords if k != "const" and isinstance(part[k], list)]
    if random.random() < 0.2 and (longer := [each for each in lists if len(each) > 1]):
        random.choice(longer).pop(0)
    elif keywords and random.random() < 0.4:
        del part[random.choice(keywords)]
    elif isinstance(donor, dict) and donor:
        keyword = random.choice(list(donor))
        both = keyword == "properties" and keyword in part
        part[keyword] = donor[keyword] | part[keyword] if both else donor[keyword]
    return schema


def respelt(random, schema):
    """A copy that means the same."""
    schema = copy.deepcopy(schema)
    for number, part in enumerate(list(subschemas(schema))):
        for keyword in ("anyOf", "oneOf", "allOf", "enum", "required"):
            random.shuffle(part.get(keyword, []))
        if "const" in part and "enum" not in part:
            part["enum"] = [part.pop("const")]
        if isinstance(part.get("type"), list) and "anyOf" not in part:
            part["anyOf"] = [{"type": name} for name in part.pop("type")]
        if number and random.random() < 0.3:
            schema["$defs"][f"moved{number}"] = dict(part)
            part.clear()
            part["$ref"] = f"#/$defs/moved{number}"
        part["description"] = "Other words."
    return schema


def random_value(random, schema, root, depth=4):
    """Likely to be near the schema's edge. An object has declared properties, and maybe "z"."""
    if not isinstance(schema, dict) or not depth:
        return random.choice(SCALARS)
    if "$ref" in schema:
        target = root if schema["$ref"] == "#" else root["$defs"]["d"]
        return random_value(random, target, root, depth - 1)
    if "properties" in schema:
        return {
            name: random_value(random, child, root, depth - 1)
            for name, child in schema["properties"].items()
            if name in schema.get("required", ()) or random.random() < 0.5
        } | ({"z": random.choice(SCALARS)} if random.random() < 0.2 else {})
    branches = [*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())]
    if branches := branches + [schema[key] for key in ("if", "then", "else") if key in schema]:
        return random_value(random, random.choice(branches), root, depth)
    if schema.get("type") == "array":
        children = [*schema.get("prefixItems", ()), *[schema.get("items", {})] * 3]
        return [random_value(random, c, root, depth - 1) for c in children[: random.randrange(4)]]
    if "const" in schema or "enum" in schema:
        return random.choice(schema.get("enum") or [schema["const"]])
    pools = {"string": STRINGS, "integer": NUMBERS, "number": NUMBERS}
    return random.choice(pools.get(str(schema.get("type")), (*SCALARS, [], {})))
