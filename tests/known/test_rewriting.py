"""`propose --write`: from format 1 to format 2, with nothing of the user's lost."""

import json
import re

import pytest
from msgspec.structs import replace

from known.cases import HANG, LEAK, case, failure, known_file, propose, statuses, with_reasons
from mcp_assay.known.deviations import read_entries

OLD = """
  - reason: It leaks.
    link: https://example.test/1
    python: ">=2.0"
    cases:
      - scenario: errors/leak
        fails: {step: 3, outcome: tool, checks: [no-leak]}
"""
OTHER_LEAK = failure(("no-leak", "sent B"))
COMMENTED = """\
# Above the marker.
---
format: 1  # Beside the format.
deviations:
  # Above the first deviation.
  - reason: >-  # Beside the reason.
      It leaks, see ticket
      #12.
    # Above the range.
    python: ">=2.4.1"  # Beside the range.
    cases:
      # Above the first entry.
      - scenario: errors/leak  # Beside the scenario.
        transport: [stdio,  # Inside brackets.
          http]
        fails: &leak {step: 3, outcome: tool, checks: [no-leak]}  # Beside fails.
      # Above the fixed entry.
      - scenario: fixed
        fails:
          step: 3  # Inside fails.
          outcome: tool
          checks: [no-leak]
      # Above the untested entry.
      - {scenario: untested, fails: *leak}

  # Above the fixed deviation.
  - {reason: Gone., python: ">=2.4.1", cases: [{scenario: gone, fails: *leak}]}

  # Above the last deviation.
  - reason: Last.
    cases:
      - scenario: last
        fails: *leak
# At the end.
"""


@pytest.fixture
def old(tmp_path):
    return known_file(tmp_path, OLD, version=1)


def write(path, cases, *options):
    return propose(path.parent, cases, "--known", path, "--write", *options)


def test_every_comment_survives_beside_what_it_is_about(tmp_path):
    path = tmp_path / "known.yaml"
    path.write_text(COMMENTED)
    passes = [case("2.4.1", None, scenario=name) for name in ("fixed", "gone")]
    cases = [case("2.4.1", transport=each) for each in ("stdio", "http")]
    write(path, cases + passes)
    text = path.read_text()
    before, after = (re.findall(r"# .*", each) for each in (COMMENTED, text))
    assert sorted(after) == sorted(before)
    assert text.startswith("# Above the marker.\n") and text.endswith("# At the end.\n")
    for comment, line in [
        ("first deviation", "- reason: >-"),
        ("first entry", "- scenario: errors/leak"),
        ("untested entry", "- scenario: untested"),
        ("last deviation", "- reason: Last."),
    ]:
        assert re.search(rf"# Above the {comment}.\n( *#.*\n)* *{line}", text)
    entries = {each.scenario: each.deviation.reason for each in read_entries([path])}
    reason = "It leaks, see ticket #12."
    assert entries == {"errors/leak": reason, "untested": reason, "last": "Last."}
    assert statuses(path, [cases[0], case("2.4.1", OTHER_LEAK)]) == ["known", "failed"]
    assert "rewrote" not in write(path, cases + passes).stderr


@pytest.mark.parametrize("step", [3, 5])
def test_migration_keeps_the_reason_even_if_the_step_has_moved(old, step):
    cases = [case("2.4.1", replace(LEAK, step=step))]
    output = write(old, cases, "--prune")
    assert output.stdout == "" and "further" not in output.stderr
    assert old.read_text().startswith("format: 2\n") and "checks" not in old.read_text()
    (entry,) = read_entries([old])
    assert (entry.deviation.reason, entry.deviation.link) == ("It leaks.", "https://example.test/1")
    assert statuses(old, [*cases, case("2.4.1", OTHER_LEAK)]) == ["known", "failed"]


@pytest.mark.parametrize(
    "result",
    [
        case("2.4.1", further=(replace(HANG, at="list"),)),
        case("2.4.1", failure(("no-leak", "sent A"), ("no-leak", "sent B"))),
    ],
)
def test_migration_names_an_entry_that_gained_failures(old, result):
    assert f"{old}:7: errors/leak gained further failures" in write(old, [result]).stderr
    assert statuses(old, [result]) == ["known"]


def test_another_failure_does_not_get_the_old_reason(old):
    output = write(old, [case("2.4.1", HANG)])
    assert 'reason: ""' in output.stdout and "because: It leaks." in output.stdout
    assert statuses(old, [case("2.4.1", HANG)]) == ["failed"]


def test_migration_keeps_what_the_results_did_not_test(tmp_path):
    path = known_file(tmp_path, OLD + "        rows: [a, b]\n        transport: stdio\n", version=1)
    write(path, [case("2.4.1", row="a")])
    expected = [
        (case("2.4.1", row="a"), "known"),
        (case("2.4.1", OTHER_LEAK, row="a"), "failed"),
        (case("2.4.1", OTHER_LEAK, row="b"), "known"),
        (case("2.2.0", OTHER_LEAK, row="a"), "known"),
        (case("2.4.1", None, row="c"), "passed"),
        (case("2.4.1", None, row="a", transport="http"), "passed"),
    ]
    assert statuses(path, [each for each, _ in expected]) == [status for _, status in expected]


def test_results_without_step_names_give_a_usable_file_and_undo_no_migration(tmp_path, old):
    stored = [case("2.4.1", replace(LEAK, at="", misses=()))]
    assert statuses(with_reasons(tmp_path, propose(tmp_path, stored)), [case("2.4.1")]) == ["known"]
    write(old, [case("2.4.1")], "--prune")
    before = old.read_text()
    assert "is left as it is" in write(old, stored).stderr
    assert old.read_text() == before


def test_a_json_file_stays_json(tmp_path):
    fails = {"step": 3, "outcome": "tool", "checks": ["no-leak"]}
    deviation = {"reason": "It leaks.", "cases": [{"scenario": "errors/leak", "fails": fails}]}
    path = tmp_path / "known.json"
    path.write_text(json.dumps({"format": 1, "deviations": [deviation]}))
    write(path, [case()], "--prune")
    assert statuses(path, [case(), case(failure=OTHER_LEAK)]) == ["known", "failed"]


def test_migration_adds_no_key_where_the_old_ones_suffice(tmp_path):
    path = known_file(tmp_path, OLD + "        rows: a\n", version=1)
    write(path, [case("2.4.1", row="a"), case("2.4.1", None, row="b", revision="2025-06-18")])
    assert statuses(path, [case("2.4.1", row="a", revision="2025-06-18")]) == ["known"]
