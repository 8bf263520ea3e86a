import shlex

import pytest

from running import ROOT, assay, stored_cases

PASSING = ROOT / "tests/run/must_pass/paging.yaml"
FAILING = ROOT / "tests/run/must_fail"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["run", PASSING, "--sdk", "2.99.0"], "2.99.0"),
        (["run", PASSING, "-k", "no-such-name"], "nothing to run"),
        (["run", PASSING, "--sdk", "2.2.0", "--server", "high-level"], "nothing to run"),
        (["run", "typo.yaml"], 'typo.yaml:2:1: unknown key "levle"'),
        (["run", PASSING, "--command", "true"], "has `tools`"),
        (["run", "own.yaml"], "needs --command or --url"),
        (["run", "own.yaml", "--url", "ftp://localhost"], "http://"),
        (["run", "own.yaml", "--command", "true", "--env", "NOT_SET_HERE"], "is not set"),
        (["run", PASSING, "--shard", "3/2"], "I from 1 to N"),
    ],
)
def test_bad_usage_gets_a_short_message(tmp_path, words, message):
    steps = "steps: [connect, list, {expect: {result: {}}}]\n"
    (tmp_path / "own.yaml").write_text(f"title: T\n{steps}")
    (tmp_path / "typo.yaml").write_text(f"title: T\nlevle: must\ntools: []\n{steps}")
    done = assay(*words, cwd=tmp_path)
    assert done.returncode == 2
    assert message in done.stderr
    assert len(done.stderr.splitlines()) <= 5


def test_the_rerun_command_plays_just_that_case(tmp_path):
    assay("run", FAILING, "-k", "whose", "--sdk", "2.2.0", cwd=tmp_path)
    case = stored_cases(tmp_path / "reports")[-1]
    assert assay(*shlex.split(case["rerun"])[1:], cwd=tmp_path).returncode == 1
    assert len(stored_cases(tmp_path / "reports")) == 2
    (again,) = stored_cases(tmp_path / "reports-rerun")
    assert (again["row"], again["failure"]) == (case["row"], case["failure"])


def test_a_release_that_cannot_be_installed_does_not_lose_the_others(tmp_path):
    done = assay(
        "run", PASSING, "--sdk", "2.99.0", "--sdk", "2.2.0", "--client", "raw", cwd=tmp_path
    )
    assert done.returncode == 2
    assert {case["status"] for case in stored_cases(tmp_path / "reports")} == {"passed"}


def test_merged_shards_equal_an_unsharded_run(tmp_path):
    def verdicts(folder):
        return [case | {"seconds": 0} for case in stored_cases(tmp_path / folder)]

    run = ["run", FAILING / "expectations.yaml", "--sdk", "2.2.0"]
    assay(*run, "--out", "whole", cwd=tmp_path)
    for part in (1, 2):
        assay(*run, "--shard", f"{part}/2", "--out", part, cwd=tmp_path)
    assert assay("report", 1, 2, "--out", "merged", cwd=tmp_path).returncode == 1
    assert verdicts("merged") == verdicts("whole")
    assert assay("report", 1, "--out", "half", cwd=tmp_path).returncode == 2


def test_list_shows_the_cases():
    done = assay("list", PASSING, "--client", "sdk", "--server", "raw")
    assert done.stdout.splitlines() == [
        "paging  sdk -> raw  stdio  2025-11-25  (advice)",
        "paging  sdk -> raw  stdio  2026-07-28  (advice)",
        "2 cases",
    ]


@pytest.mark.parametrize("sdk", ["2.2.0", "ts:1.30.0"])
def test_a_long_tmpdir_does_no_harm(tmp_path, sdk):
    long = tmp_path / ("x" * 120)
    long.mkdir()
    done = assay("run", PASSING, "--sdk", sdk, "--client", "raw", cwd=tmp_path, TMPDIR=str(long))
    assert done.returncode == 0, done.stderr
