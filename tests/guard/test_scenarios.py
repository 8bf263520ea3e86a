import pytest

from running import ROOT, play


@pytest.mark.parametrize("sdk", ["1.30.0", "2.2.0"])
def test_the_guard_passes_its_scenarios(sdk):
    cases = play(ROOT / "suite/guard", sdk=sdk).cases
    played = [case for case in cases if sdk >= "2" or case.revision < "2026-07-28"]
    assert played
    assert [(c.name, c.failure or c.reason) for c in played if c.status != "passed"] == []


@pytest.mark.parametrize("sdk", ["1.30.0", "2.2.0"])
def test_a_cursor_skips_the_case(sdk, tmp_path):
    (tmp_path / "cursor.yaml").write_text(
        "title: A later page\nclient: guarded\nserver: raw\ntransports: [stdio]\n"
        "tools: [{name: a}]\nsteps:\n"
        "  - connect\n  - list: {cursor: next}\n  - expect: {result: {}}\n"
    )
    cases = play(tmp_path, sdk=sdk).cases
    assert {case.status for case in cases} == {"skipped"}
    assert any("cannot list from a cursor" in case.reason for case in cases)
