"""What `compare` says of the changes that it finds."""

import itertools
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from mcp_assay.analysis.compare import compare_releases
from mcp_assay.analysis.transitions import transitions
from mcp_assay.results.model import LOST, Miss
from report.samples import assay, case, failure, run_of, saved, step


@pytest.fixture
def guide(tmp_path):
    def run(before, after, *options):
        results = run_of(*(replace(each, sdk="1.30.0") for each in before), *after)
        path = saved(results, tmp_path / "results.json")
        return assay("compare", "1.30.0", "2.2.0", "--results", path, *options).stdout

    return run


def erring(name, status, message, outcome="tool", **changes):
    seen = step(outcome=outcome, observed={"error": {"message": message}})
    return case(name, status, [seen], **changes)


def seeing(result, name="s", **changes):
    return case(name, steps=[step(observed={"result": result})], **changes)


def test_a_fix_is_one_entry_in_the_words_of_its_reason(guide):
    reason = "The text of an exception is sent. (https://example.test/1)"
    before = [erring(name, "known", "no database", reason=reason) for name in "ab"]
    out = guide(before, [erring(name, "passed", "It failed") for name in "ab"])
    assert out.count("- The text of an exception is sent.\n") == 1
    assert 'before  "no database"\n    after   "It failed"' in out


def test_a_long_guide_counts_what_it_folds_and_never_folds_what_broke(guide):
    def side(fixed, broke):
        return [
            *(erring(f"f/{n}", fixed, fixed, reason=f"Fault {n} is here.") for n in range(200)),
            *(erring(f"b/{n}", broke, broke, reason=f"Harm {n} is new.") for n in range(20)),
        ]

    sides = side("known", "passed"), side("passed", "known")
    out = guide(*sides)
    assert len(out.splitlines()) <= 100 and max(map(len, out.splitlines())) <= 120
    assert out.count("is new.") == 20
    folded = re.search(r"- (\d+) more, which --all shows", out)
    assert int(folded[1]) + out.count("is here.") == 200
    assert guide(*sides, "--all").count("is here.") == 200


def test_all_shows_each_difference_within_a_cause(guide):
    sides = (
        [erring(f"s{n}", "passed", f"{word} {n}") for n in range(3)] for word in ("old", "new")
    )
    out = guide(*sides, "--all")
    assert all(f'"new {n}"' in out for n in range(3))


def listing(**schema):
    return {"tools": [{"inputSchema": {"properties": {"user_id": schema}}}]}


def text(value):
    return {"content": [{"type": "text", "text": value}]}


@pytest.mark.parametrize(
    ("before", "after", "name"),
    [
        ({"capabilities": {"experimental": {}}}, {"capabilities": {}}, "experimental: {}"),
        (listing(title="User Id"), listing(), "generated titles"),
        (text('{\n  "a": 1\n}'), text('{"a":1}'), "the layout of JSON text"),
        (
            {"serverInfo": {"version": "1"}},
            {"serverInfo": {"version": ""}},
            "an empty serverInfo.version",
        ),
    ],
)
def test_cosmetic_details_are_one_counted_line(guide, before, after, name):
    out = guide(
        [seeing(before, "a"), seeing(before, "b")], [seeing(after, "a"), seeing(after, "b")]
    )
    assert f"Cosmetic, in 2 cases: {name}\n" in out and "0 behave differently" in out


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (listing(title="Who is asking"), listing()),
        (listing(default={"title": "Dune"}), listing(default={})),
        ({"structuredContent": {"isError": False}}, {"structuredContent": {}}),
        ({"capabilities": {"experimental": {"x": {}}}}, {"capabilities": {}}),
        (text('{"a": 1}'), text('{"a": "1"}')),
        ({"nextCursor": "x"}, {}),
    ],
)
def test_what_only_looks_cosmetic_is_a_change(guide, before, after):
    assert "1 behave differently" in guide([seeing(before)], [seeing(after)])


@pytest.mark.parametrize(
    ("sdk", "default"),
    [
        ("2.4.1", "A default client opens with server/discover"),
        pytest.param("ts:2.6.0", "only if the application opts in", marks=pytest.mark.slow),
    ],
)
def test_the_newer_revision_is_part_of_the_answer(sdk, default):
    names = ("lifecycle/client-shakes-hands", "meta/logs-only-on-request", "cache/stale-on-arrival")
    out = assay("compare", "1.30.0", sdk, *(f"-k{name}" for name in names)).stdout
    assert default in out and "renamed imports" in out
    assert "A call gets no log messages unless it names a level." in out
    assert "The client refuses a listing with no ttlMs" in out
    assert "hears of no change" not in out  # No case has shown it.


def test_the_table_for_the_page_agrees_with_compare_on_every_pair():
    def failing(*checks, **changes):
        misses = tuple(map(Miss, checks))
        return case(status="known", failure=failure(at="call", misses=misses), **changes)

    stateless = case(revision="2026-07-28")
    behaviours = [
        [],
        [case()],
        [case(status="skipped")],
        [case(status="warning", failure=failure())],
        [case(status="failed", failure=failure(outcome=LOST))],
        [case(revision="2025-06-18")],
        [case(), stateless],
        [case(), failing("result", revision="2026-07-28")],
        [failing("result")],
        [failing("result", "error")],
        *([seeing(value, "output/score")] for value in (1, True, {}, {"isError": False})),
    ]
    results = run_of(
        *(
            replace(each, sdk=f"r{number}", row=row)
            for number in range(len(behaviours))
            for row, shift in (("a", 0), ("b", 5))
            for each in behaviours[(number + shift) % len(behaviours)]
        )
    )
    tables = list(transitions(results))
    for a, b in itertools.product([each.sdk for each in results.releases], repeat=2):
        found = (c.kind for t in tables for c in t.changes[t.behaviours[a]][t.behaviours[b]])
        assert Counter(found) == compare_releases(results, a, b).counts, (a, b)


def test_a_tool_that_leaves_a_listing_is_named_once(guide):
    def side(*tools):
        listed = {"tools": [{"name": name} for name in tools]}
        return [seeing(listed, name, server="own") for name in "ab"]

    out = guide(side("find", "gone"), side("find"))
    assert out.count('no longer have "gone"') == 1 and "(1 cause)" in out
