"""The adapter, driven by the runner, on one release of each major."""

from pathlib import Path

import pytest

from mcp_assay.loading.load import from_data, load
from mcp_assay.report.plain import failure_text
from mcp_assay.run.runner import run
from mcp_assay.run.settings import Selection, Settings

PASSES = Path(__file__).parent / "passes"
CALL = ["connect", {"call": {"tool": "t"}}, {"expect": {"result": {}}}]


def one_call(name, tool, **keys):
    data = {"title": name, "tools": [{"name": "t", **tool}], "steps": CALL}
    return from_data(name, data | {"server": "high-level", "revisions": ["2025-06-18"]} | keys)


def cases(scenarios, sdk="2.2.0", **settings):
    return run(scenarios, Settings(sdks=(sdk,), **settings)).cases


def not_passed(results):
    assert results
    return [failure_text(case) for case in results if case.status != "passed"]


@pytest.mark.sweep
@pytest.mark.parametrize("sdk", ["1.30.0", "2.2.0"])
def test_every_scenario_passes(sdk):
    assert not_passed(cases(load([PASSES]), sdk, selection=Selection(full=True))) == []
    assert not (PASSES / "__pycache__").exists()


def test_a_spawned_worker_does_as_a_forked_one():
    scenarios = load([PASSES / "native.yaml"])[:1]
    assert not_passed(cases(scenarios, "1.30.0", spawn=True)) == []


def test_what_no_signature_can_say_is_skipped_by_name():
    schemas = {
        "not": {"not": {"type": "string"}},
        "allOf": {"allOf": [{"type": "string"}, {"minLength": 1}]},
        "oneOf": {"oneOf": [{"type": "integer"}, {"type": "number"}]},
        "minimum": {"minimum": 1},
        "multipleOf": {"type": "integer", "multipleOf": 0.5},
        "pattern": {"type": "string", "pattern": "^(?!a)"},
        "format": {"type": "string", "format": "hostname"},
        "maxLength": {"type": "string", "format": "date", "maxLength": 10},
        "enum": {"enum": [{"a": 1}]},
        "uniqueItems": {"type": "array", "uniqueItems": True},
        "prefixItems": {"type": "array", "prefixItems": [{"type": "string"}]},
        "minProperties": {"type": "object", "properties": {}, "minProperties": 1},
        "$ref": {"type": "array", "items": {"$ref": "#/properties/value"}},
    }
    tools = {
        keyword: {"inputSchema": {"type": "object", "properties": {"value": schema}}}
        for keyword, schema in schemas.items()
    }
    tools["title"] = {"inputSchema": {"type": "object", "title": "Input"}}
    tools["execution"] = {"execution": {"taskSupport": "forbidden"}}
    scenarios = [
        scenario
        for keyword, tool in tools.items()
        for scenario in one_call(keyword, tool | {"handler": {"returns": "done"}})
    ]
    results = cases(scenarios)
    named = {c.scenario for c in results if c.status == "skipped" and f"`{c.scenario}`" in c.reason}
    assert named == tools.keys()


def test_a_missing_name_of_the_sdk_skips_and_any_other_is_an_error(tmp_path):
    imports = {
        "module": "import mcp.server.fastmcp",
        "name": "from mcp.types import NoSuchType",
        "other": "from json import no_such_function",
    }
    for name, line in imports.items():
        (tmp_path / f"{name}.py").write_text(f"{line}\ndef t(): pass\n")
        (tmp_path / f"{name}.yaml").write_text(
            f"title: {name}\nserver: high-level\nrevisions: [2025-06-18]\n"
            f"tools: [{{name: t, native: {{python: '{name}.py:t'}}}}]\nsteps: {CALL}\n"
        )
    statuses = {case.scenario: case.status for case in cases(load([tmp_path]))}
    assert statuses == {"module": "skipped", "name": "skipped", "other": "error"}


def test_an_old_release_skips_what_its_api_lacks_and_fails_what_it_garbles():
    whole = {"handler": {"result": {"content": [], "_meta": {"example.test/trace": "t-7"}}}}
    scenarios = [
        *one_call("typed-whole-result", whole),
        *one_call("low-whole-result", whole, server="low-level"),
        *one_call("pages", {"handler": {"returns": "x"}}, server="low-level", **{"page-size": 1}),
        *one_call("meta", {"_meta": {"a": 1}, "handler": {"returns": "x"}}),
    ]
    assert {case.scenario: case.status for case in cases(scenarios, "1.10.0")} == {
        "typed-whole-result": "skipped",
        "low-whole-result": "failed",
        "pages": "skipped",
        "meta": "skipped",
    }


def test_a_worker_that_exits_or_hangs_fails_only_its_own_case(tmp_path):
    bodies = {"exits": "os._exit(3)", "hangs": "time.sleep(600)", "returns": "pass"}
    for name, body in bodies.items():
        (tmp_path / f"{name}.py").write_text(f"import os, time\nasync def t(): {body}\n")
        (tmp_path / f"{name}.yaml").write_text(
            f"title: {name}\nserver: high-level\nrevisions: [2025-06-18]\ntimeout: 3\n"
            f"tools: [{{name: t, native: {{python: '{name}.py:t'}}}}]\nsteps: {CALL}\n"
        )
    failures = {case.scenario: case.failure for case in cases(load([tmp_path]), jobs=1)}
    outcomes = {name: failure and failure.outcome for name, failure in failures.items()}
    assert outcomes == {"exits": "crash", "hangs": "timeout", "returns": None}
    assert "status 3" in failures["exits"].got
