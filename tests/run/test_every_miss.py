"""With reference peers a case goes on after a miss, and keeps all that it got wrong."""

from mcp_assay.loading.load import from_data
from mcp_assay.run.runner import run
from mcp_assay.run.settings import Selection, Settings

TOOL = {"name": "echo", "handler": {"echoes": True}}


def echoing(arguments, expected):
    call = {"call": {"tool": "echo", "arguments": arguments}}
    return [call, {"expect": {"result": {"structuredContent": expected}}}]


def played(*steps, **keys):
    data = {"title": "T", "server": "low-level", "tools": [TOOL], "steps": ["connect", *steps]}
    settings = Settings(sdks=("2.2.0",), selection=Selection(revisions=("2025-11-25",)))
    (case,) = run(from_data("t", data | keys), settings).cases
    return case


def misses(case):
    return [(each.at, miss.check, miss.got) for each in case.failures for miss in each.misses]


def test_later_expectations_are_judged_and_each_names_every_place():
    case = played(
        *echoing({"a": 1, "b": 2}, {"a": 0, "b": 0}),
        *echoing({"a": 1}, {"a": 1}),
        *echoing({}, {"a": 1}),
    )
    assert misses(case) == [
        ("call echo", "result/structuredContent/a", "1"),
        ("call echo", "result/structuredContent/b", "2"),
        ("call echo #3", "result/structuredContent/a", "absent"),
    ]
    assert (case.failure.checks, case.unplayed) == (("result/structuredContent/a",), 0)


def test_a_step_that_only_prepares_the_ground_renames_nothing():
    steps = echoing({}, {"a": 1})
    assert misses(played("list", {"call": {"tool": "echo"}}, *steps)) == misses(played(*steps))


def test_a_breakdown_ends_the_case_and_what_is_left_is_counted():
    never = {"wait": {"server": {"method": "never"}}}
    case = played(*echoing({}, {"a": 1}), never, *echoing({}, {}), timeout=1)
    assert [each.outcome for each in case.failures] == ["result", "timeout"]
    assert case.unplayed == 1
