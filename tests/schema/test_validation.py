import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import regress

from mcp_assay.schema import evaluator
from mcp_assay.schema.patterns import search
from mcp_assay.schema.validate import compile_schema
from mcp_assay.schema.values import SchemaError

DRAFT_4 = "http://json-schema.org/draft-04/schema#"
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema"


def error(schema, value):
    return compile_schema(schema).first_error(value)


@pytest.mark.parametrize(
    ("schema", "valid", "invalid"),
    [
        ({"prefixItems": [{"type": "string"}]}, ["a"], [1]),
        ({"$schema": DRAFT_7, "items": [True], "additionalItems": False}, [1], [1, 2]),
        ({"$schema": DRAFT_7, "prefixItems": [False], "maxItems": 1}, [1], [1, 2]),
        ({"$schema": DRAFT_4, "minimum": 1, "exclusiveMinimum": True}, 2, 1),
        (
            {"$schema": DRAFT_2019, "$recursiveAnchor": True, "type": "array"}
            | {"items": {"$recursiveRef": "#"}},
            [[]],
            [[1]],
        ),
        (
            {
                "$ref": "#/$defs/old/definitions/pair",
                "$defs": {
                    "old": {
                        "$schema": DRAFT_7,
                        "definitions": {"pair": {"items": [{"pattern": "^a$"}]}},
                    }
                },
            },
            ["a"],
            ["a\n"],
        ),
        ({"$schema": DRAFT_7, "items": {"$ref": "#"}, "pattern": "^a$"}, [["a"]], [["a\n"]]),
        ({"$schema": DRAFT_2019, "contains": {}, "unevaluatedItems": {"const": 1}}, [1], [2]),
        ({"patternProperties": {"^\\d$": False}}, {"\u0661": 1}, {"1": 1}),
        ({"patternProperties": {"^a$": {}}, "additionalProperties": False}, {"a": 1}, {"a\n": 1}),
        ({"patternProperties": {"^a$": {}}, "unevaluatedProperties": False}, {"a": 1}, {"a\n": 1}),
        ({"propertyNames": {"pattern": "^\\p{L}$"}}, {"é": 1}, {"1": 1}),
        ({"pattern": "^a\\-b$"}, "a-b", "ab"),
        ({"pattern": "^.$"}, "\ud800", "\ud800a"),
        ({"const": "\ud800"}, "\ud800", "\ud801"),
        ({"properties": {"\ud800": {"type": "null"}}}, {"\ud801": 1}, {"\ud800": 1}),
        ({"pattern": "a\\b"}, "aé", "ab"),
        ({"pattern": "^[\\w-.]+\\>$"}, "a-.>", "a-."),
        ({"patternProperties": {"a\\b": False}}, {"ab": 1}, {"aé": 1}),
        ({"patternProperties": {"^(?!_)": {}}, "additionalProperties": False}, {"": 1}, {"_": 1}),
        ({"patternProperties": {"(?=a)": False, "a\\b": {}}}, {"b": 1}, {"a": 1}),
        ({"$schema": DRAFT_7, "contentEncoding": "base64", "type": "string"}, "?", 1),
        ({"multipleOf": 0.01}, 0.07, 0.075),
        ({"multipleOf": 0.3}, 3 * 10**400, 10**400),
        ({"uniqueItems": True}, [[1], [True]], [[1], [True], [1.0]]),
        ({"$ref": "#/components/a", "components": {"a": {"type": "null"}}}, None, 1),
        ({"format": "email", "type": "string"}, "no address", 1),
    ],
)
def test_verdicts(schema, valid, invalid):
    assert error(schema, valid) is None
    assert error(schema, invalid) is not None


@pytest.mark.parametrize(
    ("schema", "value", "message"),
    [
        ({"items": {"type": "integer"}}, [1, True], '/1: true is not of type "integer"'),
        ({"required": ["a", "b"]}, {"a": 1}, 'the required property "b" is missing'),
        ({"additionalProperties": False}, {"a/b": 1}, "/a~1b: no value is allowed here"),
        ({"anyOf": [{"type": "null"}, {"minimum": 1}]}, 0, "0 is less than the minimum of 1"),
        ({"oneOf": [{}, {}]}, 0, "0 fits more than one alternative"),
        ({"contains": {}, "maxContains": 0}, [1], "[1] has too many items that fit contains"),
        ({"if": {}, "then": {"items": {"const": 1}}}, [2], "/0: 2 is not 1"),
        ({"prefixItems": [{}], "unevaluatedItems": False}, [1, 1], "/1: no value is allowed"),
        ({"unevaluatedProperties": {"const": 1}}, {"0": 2}, "/0: 2 is not 1"),
        ({"propertyNames": {"maxLength": 1}}, {"ab": 1}, '"ab" is too long'),
        ({"dependentSchemas": {"1": {"required": ["a"]}}}, {"1": 1}, "the required property"),
        ({"properties": {"": {"const": 1}}}, {"": 2}, "/: 2 is not 1"),
        ({"additionalProperties": {"const": 1}}, {"007": 2}, "/007: 2 is not 1"),
        ({}, {"a": [float("nan")]}, "/a/0: NaN is not JSON"),
        ({"type": "number"}, float("-inf"), "-Infinity is not JSON"),
    ],
)
def test_messages_speak_json(schema, value, message):
    assert error(schema, value).startswith(message)


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"properties": {"a": {"type": "int"}}}, "/properties/a/type"),
        ({"$defs": {"unused": {"required": True}}}, "/$defs/unused/required"),
        ({"$ref": "#/x", "x": {"minimum": "1"}}, "/x/minimum"),
        ({"items": [{}]}, "/items"),
        ({"$schema": DRAFT_4, "format": []}, "/format"),
        ({"pattern": "(?P<python>a)"}, "not an ECMA-262 pattern"),
        ({"patternProperties": {"(": {}}}, "not an ECMA-262 pattern"),
        ({"maximum": float("inf")}, "Infinity is not JSON"),
        ({"$schema": "https://example.invalid/dialect"}, "unknown dialect"),
        ({"not": {"$schema": 5}}, "unknown dialect"),
        ([], "not an object"),
    ],
)
def test_an_invalid_schema_is_refused_with_its_place(schema, words):
    with pytest.raises(SchemaError) as refusal:
        compile_schema(schema)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        ("#/$defs/gone", "points at no schema"),
        ("#gone", "points at no schema"),
        ("#/properties/a/$ref", "points at no schema"),
        ("https://example.invalid/a.json", "never fetched"),
        ("a.json", "never fetched"),
        ("#/properties/a", "leads back to itself"),
    ],
)
def test_a_broken_reference_is_known_early_and_gives_no_verdict(reference, words):
    validator = compile_schema({"properties": {"a": {"not": {"$ref": reference}}}})
    (problem,) = validator.reference_problems
    assert words in problem
    assert validator.first_error({}) is None
    with pytest.raises(SchemaError, match=words):
        validator.first_error({"a": 1})


def test_every_violation_is_listed_up_to_a_limit():
    validator = compile_schema(
        {"properties": {"a": {"items": {"type": "string"}}}, "required": ["b", "c"]}
    )
    assert validator.errors({"a": [1, "x", 2]}) == [
        '/a/0: 1 is not of type "string"',
        '/a/2: 2 is not of type "string"',
        'the required property "b" is missing',
        'the required property "c" is missing',
    ]
    many = {"a": list(range(50))}
    assert len(validator.errors(many)) == 20
    assert validator.errors(many)[0] == validator.first_error(many)
    assert validator.errors({"b": 1, "c": 1}) == []


def test_recursion_and_data_that_looks_like_a_reference_are_no_problem():
    schema = {"items": {"$ref": "#"}, "const": {"$ref": "#/gone"}, "properties": {"$ref": {}}}
    assert compile_schema(schema).reference_problems == ()


@pytest.mark.parametrize("keyword", ["allOf", "anyOf", "oneOf"])
def test_an_exponential_schema_gets_its_verdict(keyword):
    levels = {str(n): {keyword: [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(50)}
    schema = {"$ref": "#/$defs/0", "$defs": levels | {"50": {"type": "string"}}}
    assert error(schema, 1) is not None
    assert (error(schema, "a") is None) == (keyword != "oneOf")


def nested(depth, inner):
    for _ in range(depth):
        inner = [inner]
    return inner


@pytest.mark.parametrize("inner", [{"$ref": "#"}, {"not": {"not": {"$ref": "#"}}}])
def test_a_deep_value_gets_its_verdict_and_too_deep_a_one_none(inner):
    schema = {"type": "array", "items": inner}
    assert error(schema, nested(500, [])) is None
    assert error(schema, nested(500, 1)) is not None
    with pytest.raises(SchemaError, match="too deeply"):
        error(schema, nested(20_000, []))


def chain(length, link, last):
    levels = {str(n): link({"$ref": f"#/$defs/{n + 1}"}) for n in range(length)}
    return {"$ref": "#/$defs/0", "$defs": levels | {str(length): last}}


def test_a_stack_overflow_in_the_library_gives_no_verdict():
    schema = chain(2000, lambda reference: reference, {"items": {"$ref": "#"}})
    with pytest.raises(SchemaError, match="memory or stack"):
        error(schema, nested(800, []))
    assert error(schema, [[]]) is None


def test_too_slow_a_validation_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(evaluator, "MAX_SECONDS", 0.2)
    doubling = chain(
        50,
        lambda to: {"allOf": [to, to], "unevaluatedProperties": False},
        {"properties": {"a": {}}},
    )
    with pytest.raises(SchemaError, match="too costly"):
        error(doubling, {"a": 1})


def test_a_schema_may_change_after_it_is_compiled():
    schema = {"enum": [1]}
    validator = compile_schema(schema)
    schema["enum"][0] = True
    assert validator.first_error(1) is None
    assert error(schema, 1) is not None


@pytest.mark.parametrize(("pattern", "text"), [("^(a+)+$", "a" * 50 + "!"), ("((a*)*)*b", "aaa")])
def test_a_plain_pattern_never_backtracks(pattern, text):
    assert "does not match" in error({"pattern": pattern}, text)
    assert error({"patternProperties": {pattern: False}}, {text: 1}) is None


@pytest.mark.parametrize(
    ("pattern", "text"), [("^(?=a)(a+)+$", "a" * 50 + "!"), (r"(a+)+\1b", "a" * 50)]
)
def test_a_costly_pattern_ends_on_any_thread_and_the_next_is_answered(pattern, text):
    with ThreadPoolExecutor() as threads:
        with pytest.raises(SchemaError, match=r"the pattern .*a\+.* is too costly"):
            threads.submit(search, pattern, text).result()
        texts = ["a" * 50, "b" * 50] * 10
        assert list(threads.map(search, ["^(?=a)(a+)+$"] * 20, texts)) == [True, False] * 10


def test_both_engines_read_a_pattern_as_regress_does():
    pieces = [*"ab.^$|é😀-& ~#", "*", "+?", "?", "{2}", "{0}", "{1,}", "(a|)", "(?:b$)", "()", "[]"]
    pieces += [f"\\{escape}" for escape in [*"dDsSwWbBnvf0/.]-", "cJ", "x61", "u2028", "p{Lu}"]]
    pieces += [r"\P{L}", r"\u{1F600}", r"\ud83d\ude00", r"[^\ud800-\udfff]", r"\p{sc=Grek}"]
    pieces += ["[^]", "[a&&b]", "[[a]", "[+--]", "[a~~b]", r"[\b]", r"[^\W\d]", r"[\S\-]", r"[.^]"]
    characters = "aab1A_-&,~[é😀 \n\r\b\0\x85\u2028\ufeff\u0661\u03b1\u212a"
    compared = 0
    for seed in range(int(os.environ.get("DIFF_ROUNDS", "150")) * 4):
        random = Random(seed)
        pattern = "".join(random.choices(pieces, k=random.randrange(1, 5)))
        try:
            regex = regress.Regex(pattern, "u")
        except regress.RegressError:
            continue
        for _ in range(20):
            text = "".join(random.choices(characters, k=random.randrange(4)))
            assert search(pattern, text) == (regex.find(text) is not None), (pattern, text)
            compared += 1
    assert compared > 5000


def test_imports_stay_light_and_an_ordinary_pattern_needs_no_process():
    script = """
import subprocess, sys
from mcp_assay.schema import patterns
from mcp_assay.contracts import pin
from mcp_assay.schema import validate
del subprocess.Popen
assert validate.compile_schema({"pattern": "^[a-z][a-z0-9-]{2,62}$"}).first_error("abc") is None
assert not {"jsonschema", "yaml", "click", "msgspec"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
