"""No expectation in the suite is idle: with any part of it altered, its case fails.

Each scenario is played once on a real SDK. Every alteration is then judged on what that step saw,
by the function that decides the case, which spares thousands of identical plays.
"""

import shutil
from dataclasses import replace

import pytest

from mcp_assay import bundled
from mcp_assay.engine import player
from mcp_assay.engine.expectations import judge
from mcp_assay.engine.run import run
from mcp_assay.engine.settings import Settings
from mcp_assay.scenario.loading import load

NEVER = "nothing holds this text"
KINDS = ["tool", "protocol", "client", "transport", "refused"]
TYPES = ["null", "boolean", "number", "string", "array", "object"]
OPPOSITES = {"$$accepts": "$$rejects", "$$rejects": "$$accepts"}


def altered_matchers(matcher):
    if isinstance(matcher, list):
        yield [*matcher, NEVER]
        for index, item in enumerate(matcher):
            for other in altered_matchers(item):
                yield [*matcher[:index], other, *matcher[index + 1 :]]
    elif isinstance(matcher, dict) and matcher:
        for key, operand in matcher.items():
            rest = {name: item for name, item in matcher.items() if name != key}
            for entry in altered_entries(key, operand):
                yield rest | entry
    else:
        yield NEVER


def contradicted(matcher):
    """An alteration could fit another choice or item, so it is held beside the original."""
    return [{"$$all-of": [matcher, other]} for other in altered_matchers(matcher)]


def altered_entries(key, operand):
    if key in OPPOSITES:
        return [{OPPOSITES[key]: [sample]} for sample in operand]
    if key == "$$not":
        return [{"$$all-of": [operand]}]
    if key == "$$any-of":
        return [{key: [other]} for choice in operand for other in contradicted(choice)]
    if key == "$$contains" and not isinstance(operand, str):
        return [{key: other} for other in contradicted(operand)]
    if key == "$$all-of":
        return [{key: [other]} for part in operand for other in altered_matchers(part)]
    if key == "$$filter":
        return [{key: operand | {"match": other}} for other in altered_matchers(operand["match"])]
    if key == "$$absent":
        return [{"$$type": TYPES}]
    if key.startswith("$$") and key not in (
        "$$exact",
        "$$length",
        "$$contains",
        "$$json",
        "$$each",
    ):
        return [{"$$not": {key: operand}}]
    return [{key: other} for other in altered_matchers(operand)]


def altered_operands(name, operand):
    if name == "any-of":
        return [
            [choice | {"any-of": [other]}]
            for choice in operand
            for other in altered_expectations(choice)
        ]
    if name == "no-leak":
        return [["jsonrpc"]]
    if isinstance(operand, bool):
        return [not operand]
    if name not in ("error", "handler"):
        return list(altered_matchers(operand))
    matchers = {key: item for key, item in operand.items() if key not in ("kind", "tool")}
    others = [operand | other for other in altered_matchers(matchers)] if matchers else []
    if "kind" in operand:
        others.append(operand | {"kind": [kind for kind in KINDS if kind not in operand["kind"]]})
    return others


def altered_expectations(checks):
    for name, operand in checks.items():
        for other in altered_operands(name, operand):
            yield checks | {name: other}


def places(scenario):
    return {
        (scenario.name, scenario.row, e.number) for step in scenario.steps for e in step.expects
    }


def one_case_of(scenario):
    pairing = {"clients": scenario.clients[-1:], "servers": scenario.servers[-1:]}
    return replace(scenario, revisions=scenario.revisions[-1:], **pairing)


def test_every_altered_expectation_fails(monkeypatch):
    scenarios = load([bundled.SUITE])
    unseen = set().union(*map(places, scenarios))
    survivors, tried = [], []

    async def judge_and_alter(self, performance, step, sight):
        """Also goes on past a failure, to reach the expectations that a deviation would hide."""
        stated = {name for expect in step.expects for name in expect.checks}
        for expect in step.expects:
            place = self.case.scenario.name, self.case.scenario.row, expect.number
            checks = await performance.resolve(expect.checks)
            unseen.discard(place)
            for altered in () if judge(checks, sight, stated) else altered_expectations(checks):
                tried.append(place)
                if not judge(altered, sight, stated):
                    survivors.append((place, altered))

    monkeypatch.setattr(player.Player, "_judge", judge_and_alter)
    cases = run(list(map(one_case_of, scenarios)), Settings(sdks=("2.2.0",))).cases
    # One case of one release skips, or breaks off before, some of them.
    for release in ("2.4.1", "1.30.0", "ts:2.6.0", "ts:1.32.3", "ts:1.20.2"):
        assert survivors == []
        if remaining := [scenario for scenario in scenarios if places(scenario) & unseen]:
            if release.startswith("ts:") and not shutil.which("node"):
                pytest.skip(f"{len(unseen)} expectations need the TypeScript SDK, and so Node")
            cases += run(remaining, Settings(sdks=(release,))).cases
    assert survivors == []
    assert [case.reason for case in cases if case.status == "error"] == []
    assert len(tried) > 3 * len(scenarios)
    # What is left lies behind a crash, hang or malformed message, and so has been seen to fail.
    broken_off = {(case.scenario, case.row) for case in cases if case.failure}
    assert [place for place in unseen if place[:2] not in broken_off] == []
    print(f"{len(tried)} alterations failed; {len(unseen)} expectations were never reached")
