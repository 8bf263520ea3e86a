"""`propose --write` drops nothing that the results did not test."""

import shutil

import pytest

from known.cases import case, known_file, propose
from report.samples import assay
from running import ROOT

SCENARIO = """
title: The text is right
level: advice
tools: [{name: echo, handler: {returns: x}}]
each: {right: {text: x}, wrong: {text: y}, worse: {text: z}}
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {content: [{text: {$$row: text}}]}}
"""
ENTRY = """
- reason: It says x.
  python: "==2.2.0"
  cases:
    - scenario: echo
      fails: {step: call echo, outcome: result, got: {result/content/0/text: '"x"'}}
"""


@pytest.fixture
def update(tmp_path):
    def run(options, *more):
        (scenario := tmp_path / "echo.yaml").write_text(SCENARIO)
        known = known_file(tmp_path, ENTRY)
        before = known.read_text()
        assay("run", scenario, "--sdk", "2.2.0", "--out", tmp_path / "out", *options)
        outcome = assay("propose", tmp_path / "out", "--known", known, "--write", *more)
        return outcome, known.read_text() == before

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [["-k", "echo[right]"], ["--shard", "1/12"], ["--server", "low-level"]]
)
def test_an_entry_stays_if_the_run_left_out_some_of_its_cases(update, options):
    outcome, is_unchanged = update(options)
    assert is_unchanged and "echo stays on 2.2.0" in outcome.stderr


@pytest.mark.slow
def test_an_entry_is_narrowed_by_a_run_of_its_whole_scenario(update):
    outcome, is_unchanged = update(["-k", "echo"])
    assert not is_unchanged and "stays" not in outcome.stderr


@pytest.mark.slow
def test_a_run_that_stopped_at_a_failure_prunes_nothing(update):
    outcome, is_unchanged = update(["-x", "--jobs", "1"], "--prune")
    assert is_unchanged and outcome.exit_code == 2 and "stopped early" in outcome.stderr


def test_results_of_another_family_prune_nothing(tmp_path):
    family = shutil.copytree(ROOT / "servers/typescript", tmp_path / "typescript")
    outcome = propose(tmp_path, [case()], "--known", family / "known", "--write", "--prune")
    assert outcome.exit_code == 2 and "no release of typescript" in outcome.stderr


def test_results_of_a_mixed_pair_prune_nothing(tmp_path):
    known = known_file(tmp_path, ENTRY)
    outcome = propose(tmp_path, [case("ts:1.30.0->2.2.0")], "--known", known, "--write", "--prune")
    assert outcome.exit_code == 2 and "It says x." in known.read_text()
