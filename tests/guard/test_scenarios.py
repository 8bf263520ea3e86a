import pytest

from running import ROOT, play


@pytest.mark.parametrize("sdk", ["1.30.0", "2.2.0"])
def test_the_guard_passes_its_scenarios(sdk):
    cases = play(ROOT / "suite/guard", sdk=sdk).cases
    played = [case for case in cases if sdk >= "2" or case.revision < "2026-07-28"]
    assert played
    assert [(c.name, c.failure or c.reason) for c in played if c.status != "passed"] == []
