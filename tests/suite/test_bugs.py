"""Each publicly reported bug fails on the last release that has it and passes on the next."""

import shutil
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from mcp_assay import bundled
from mcp_assay.files.read import read_yaml
from mcp_assay.loading.load import load
from mcp_assay.report.plain import failure_text
from mcp_assay.run.runner import run
from mcp_assay.run.settings import Settings

BUGS = [
    bug
    for path in sorted(Path(__file__).with_name("bugs").glob("*.yaml"))
    for bug in read_yaml(path).value
]
VERDICTS = defaultdict(list)
for each in BUGS:
    VERDICTS[each["last_bad"]].append((each, "failed"))
    if each["first_good"]:
        VERDICTS[each["first_good"]].append((each, "passed"))


def scenario_of(bug):
    (scenario,) = [
        s for s in load([bundled.SUITE / f"{bug['scenario']}.yaml"]) if s.row == bug.get("row")
    ]
    assert scenario.link
    revisions = (bug["revision"],) if "revision" in bug else scenario.revisions
    return replace(
        scenario,
        name=bug["bug"],
        clients=(bug["client"],),
        servers=(bug["server"],),
        revisions=revisions,
    )


def test_no_bug_has_been_lost():
    assert len({bug["bug"] for bug in BUGS}) == 50


def marked(release):
    is_compiled = release.startswith(("rust:", "java:"))
    return pytest.param(release, marks=[pytest.mark.toolchain] if is_compiled else [])


@pytest.mark.sweep
@pytest.mark.parametrize("release", list(map(marked, VERDICTS)))
def test_the_verdict_turns_where_the_bug_was_fixed(release):
    if release.startswith("ts:") and not shutil.which("node"):
        pytest.skip("the TypeScript SDK needs Node")
    if release.startswith("go:") and not shutil.which("go"):
        pytest.skip("the Go SDK needs Go")
    expected = {(bug["bug"], bug.get("row")): status for bug, status in VERDICTS[release]}
    scenarios = [scenario_of(bug) for bug, _ in VERDICTS[release]]
    cases = run(scenarios, Settings(sdks=(release,))).cases
    assert {(case.scenario, case.row) for case in cases} == expected.keys()
    for case in cases:
        assert case.status == expected[case.scenario, case.row], failure_text(case)
