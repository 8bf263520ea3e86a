"""What an adapter's greeting makes the planner skip."""

from mcp_assay import bundled
from mcp_assay.adapters.messages import Features
from mcp_assay.loading.load import from_data, load
from mcp_assay.protocol.revisions import REVISIONS
from mcp_assay.run.plan import Abilities, plan
from mcp_assay.run.settings import Selection


def planned(keys, **features):
    steps = ["connect", {"expect": {"result": {}}}]
    scenarios = from_data("s", {"title": "t", "server": "high-level", "steps": steps} | keys)
    server = Features(("stdio",), ("tools/list", "tools/call"), **features)
    abilities = Abilities(REVISIONS, servers={"high-level": server})
    return plan(scenarios, Selection(modes=("default",)), abilities)[:2]


def skips(keys, **features):
    return [case.skip for case in planned(keys, **features)]


def test_a_rule_can_be_left_from_a_revision_on():
    keys = {"tools": [], "covers": ["output.text-fallback"]}
    earlier, later = skips(keys, leaves=("output.text-fallback@2026-07-28",))
    assert earlier is None
    assert "leaves output.text-fallback" in later


def test_a_scenario_can_be_left_by_its_name():
    earlier, later = skips({"tools": []}, leaves=("s@<2026-07-28", "another"))
    assert "to the application" in earlier
    assert later is None


def test_a_bundled_scenario_is_left_however_its_file_was_named():
    name = "list/order-as-registered"
    server = Features(("stdio",), ("tools/list", "tools/call"), leaves=(name,))
    abilities = Abilities(REVISIONS, servers={"high-level": server})
    cases = plan(load([bundled.SUITE / f"{name}.yaml"]), Selection(), abilities)
    assert {case.skip for case in cases} == {
        "this API leaves what is tested here to the application"
    }


def test_a_played_case_does_not_count_for_a_rule_that_is_left():
    keys = {"tools": [], "covers": ["output.text-fallback", "list.capability-declared"]}
    earlier, later = planned(keys, leaves=("output.text-fallback@2026-07-28",))
    assert (earlier.skip, later.skip) == (None, None)
    assert earlier.covers == ("output.text-fallback", "list.capability-declared")
    assert later.covers == ("list.capability-declared",)


def test_a_question_needs_another_option_in_each_era():
    keys = {"tools": [{"name": "t", "handler": {"do": ["roots"], "returns": 1}}]}
    earlier, later = skips(keys, options=("do.roots",))
    assert earlier is None
    assert "cannot return an input-required result" in later
