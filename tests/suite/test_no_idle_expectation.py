"""No expectation in the suite is idle: each of its parts fails on some other observation.

Each scenario is played on a real SDK. Every matcher that held is then taken apart, and each part
is tried on values that differ from the real one but have its type, since any matcher refuses a
value of the wrong type. Text that must not leak has to be planted somewhere.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from mcp_assay import bundled
from mcp_assay.loading.load import from_data, load
from mcp_assay.run.runner import run
from mcp_assay.run.settings import Settings
from mcp_assay.scenario import expectations
from mcp_assay.scenario.matchers import mismatch
from mcp_assay.schema.values import type_of, walk

ONE_OF_EACH_TYPE = [
    None,
    True,
    False,
    0,
    -1,
    0.5,
    10**9,
    "",
    "altered \n text",
    [],
    [0, 0],
    {},
    {"bad key!": 0},
]
SCHEMAS = [{}, {"not": {}}, {"type": "no such type"}, {"$ref": "#/gone"}]


def others(value, part):
    """Values of the same type: others altogether, then the real one with one place altered."""
    yield from (each for each in [*ONE_OF_EACH_TYPE, *SCHEMAS] if type_of(each) == type_of(value))
    # What a `$$not` or a schema would refuse is likely to be made of its own words.
    words = [each for _, each in walk(part)]
    words += [example for each in words if (example := example_of(each)) != each]
    keys = {key for each in words if isinstance(each, dict) for key in each}
    keys |= {each for each in words if isinstance(each, str)}
    yield from (word for word in words if type_of(word) == type_of(value) == "string")
    yield from altered(value, ["bad key!", *sorted(keys)], [*ONE_OF_EACH_TYPE, *words])


def example_of(matcher):
    """A value for a matcher that speaks only of types and absent keys."""
    if not isinstance(matcher, dict):
        return matcher
    if "$$type" in matcher:
        return {"integer": 0, "string": ""}.get(str(matcher["$$type"]))
    return {key: example_of(each) for key, each in matcher.items() if each != {"$$absent": True}}


def altered(value, keys, fillers):
    if isinstance(value, list):
        yield from ([*value, item] for item in [*value, *fillers])
        for index, item in enumerate(value):
            for other in altered(item, keys, fillers):
                yield [*value[:index], other, *value[index + 1 :]]
    elif isinstance(value, dict):
        yield from (value | {key: filler} for key in keys for filler in fillers)
        for key, item in value.items():
            yield {name: kept for name, kept in value.items() if name != key}
            yield from (value | {key: other} for other in altered(item, keys, fillers))


def parts(matcher, value):
    """Each innermost part of a matcher that holds, with the value that it judged."""
    if isinstance(matcher, list) and matcher:
        for pair in zip(matcher, value, strict=True):
            yield from parts(*pair)
    elif isinstance(matcher, dict):
        for key, inner in matcher.items():
            yield from parts_of_key(key, inner, value)
    else:
        yield matcher, value


def parts_of_key(key, inner, value):
    if key in ("$$type", "$$absent"):
        return  # these speak of nothing but the type
    if not key.startswith("$$"):
        yield from parts(inner, value[key]) if key in value else ()
    elif key in ("$$all-of", "$$any-of"):
        held = [choice for choice in inner if mismatch(choice, value) is None]
        yield from (part for choice in held for part in parts(choice, value))
    elif key in ("$$each", "$$every", "$$contains") and isinstance(value, list):
        held = [item for item in value if mismatch(inner, item) is None]
        yield from (part for item in held[:1] for part in parts(inner, item))
    elif key == "$$filter":
        yield from parts(inner["match"], [v for v in value if mismatch(inner["keep"], v) is None])
    elif key == "$$json":
        yield from parts(inner, json.loads(value))
    else:
        yield {key: inner}, value


def is_idle(part, value):
    # Null has no other value of its type, and any other value fails it.
    return value is not None and not any(mismatch(part, other) for other in others(value, part))


def unplanted(scenario):
    """The texts that must not leak, but that nothing in the scenario could make a server say."""
    natives = (each for tool in scenario.tools for each in (tool.native or {}).values())
    files = [each.path for each in natives if each.path]
    sources = [
        [
            [tool.definition, *(each.written for each in tool.handlers)]
            for tool in scenario.primitives
        ],
        [*scenario.replies, *(step.written for step in scenario.steps)],
        [Path(file).read_text() for file in files],
    ]
    planted = json.dumps(sources, ensure_ascii=False)
    if files or "crashes" in planted:
        planted += " ".join([*files, "Traceback", "    at "])  # the runtime supplies these
    every_check = (check for step in scenario.steps for _, check in step.checks())
    texts = (text for check in every_check for text in getattr(check, "texts", ()))
    return [text for text in texts if isinstance(text, str) and text not in planted]


@pytest.fixture
def tried(monkeypatch):
    """Whether each part of a matcher that has held is idle."""
    found, judge = {}, expectations._matches

    def judge_and_alter(check, matcher, value, *item):
        if mismatch(matcher, value) is None:
            for part, real in parts(matcher, value):
                found[json.dumps([check, part, real])] = is_idle(part, real)
        return judge(check, matcher, value, *item)

    monkeypatch.setattr(expectations, "_matches", judge_and_alter)
    return found


def test_idle_expectations_are_found(tried):
    idle = {
        "message": {"$$regex": ".*"},
        "result": {"$$schema": {"type": "object", "minProperties": 0}},
    }
    expect = {"error": {"kind": "tool", **idle}, "no-leak": ["PLANTED", "NEVER-PLANTED"]}
    tool = {"name": "a", "handler": [{"when": {}, "fails": "no"}, {"crashes": "PLANTED"}]}
    steps = ["connect", {"call": {"tool": "a"}}, {"expect": expect}]
    (scenario,) = from_data("idle", {"title": "Idle", "tools": [tool], "steps": steps})
    assert {case.status for case in run([scenario], Settings(sdks=("2.2.0",))).cases} == {"passed"}
    operators = {name for key, is_so in tried.items() if is_so for name in json.loads(key)[1]}
    assert operators == {"$$regex", "$$schema"}
    assert unplanted(scenario) == ["NEVER-PLANTED"]


def test_every_text_that_must_not_leak_is_planted():
    found = {each.full_name: texts for each in load([bundled.SUITE]) if (texts := unplanted(each))}
    assert found == {}


def one_case_of(scenario):
    pairing = {"clients": scenario.clients[:1], "servers": scenario.servers[-1:]}
    return replace(scenario, revisions=scenario.revisions[-1:], **pairing)


@pytest.mark.sweep
def test_every_part_of_a_matcher_fails_on_some_other_observation(tried):
    scenarios = list(map(one_case_of, load([bundled.SUITE])))
    # What one release skips or gets wrong, another may show.
    for release in ("2.4.1", *["ts:2.6.0"] * bool(shutil.which("node"))):
        # With more jobs the runner would fork, and `tried` would see only a part of the cases.
        cases = run(scenarios, Settings(sdks=(release,), jobs=7)).cases
        assert [case.reason for case in cases if case.status == "error"] == []
        passed = {case.name for case in cases if case.status == "passed"}
        scenarios = [each for each in scenarios if each.full_name not in passed]
    assert [key[:400] for key, is_so in tried.items() if is_so] == []
    assert len(tried) > len(passed)
    print(f"{len(tried)} parts tried")
