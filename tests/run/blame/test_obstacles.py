"""Trouble on the way to a server is no verdict on it."""

from email.utils import formatdate
from itertools import count

import pytest

AT_ONCE = {"retry-after": "0"}


def is_adding(request):
    return request.get("params", {}).get("name") == "add"


@pytest.mark.parametrize("status", [301, 302, 401, 403, 408, 421, 429, 502, 503, 504, 511, 524])
def test_a_server_that_is_not_reached_is_not_judged(owner, behind, status):
    done = owner("check", "--url", behind(lambda _: (status, {"location": "/moved"})).url)
    assert done.returncode == 2
    assert f"status {status}, Location /moved" in done.stderr


@pytest.mark.parametrize("status", [401, 403, 429, 502, 503, 504])
def test_a_refusal_on_the_way_does_not_pass_for_validation(owner, behind, status):
    server = behind(lambda request: is_adding(request) and (status, AT_ONCE), lax=True)
    assert owner("check", "--url", server.url, "--call", "add").returncode == 2
    calls = [case for case in owner.cases if case["scenario"].startswith("tools/")]
    assert {case["status"] for case in calls} == {"error"}
    assert f"status {status}" in calls[0]["reason"]


@pytest.mark.parametrize("when", ["0", formatdate(0, usegmt=True)])
@pytest.mark.parametrize("method", ["initialize", "tools/list", "tools/call"])
def test_retry_after_is_honoured(owner, behind, method, when):
    tries = count()

    def gate(request):
        return request["method"] == method and next(tries) == 0 and (429, {"retry-after": when})

    server = behind(gate)
    assert owner("run", owner.write("add"), "--url", server.url).returncode == 0
    assert sum(map(is_adding, server.seen)) == 1 + (method == "tools/call")


def test_a_wait_beyond_the_bound_ends_the_calls(owner, behind):
    server = behind(lambda request: is_adding(request) and (429, {"retry-after": "3600"}))
    assert owner("check", "--url", server.url, "--call", "add").returncode == 2
    assert sum(map(is_adding, server.seen)) == 1


def test_a_call_that_a_gateway_may_have_passed_on_is_not_repeated(owner, behind):
    server = behind(lambda request: is_adding(request) and (504, AT_ONCE))
    assert owner("run", owner.write("add"), "--url", server.url).returncode == 2
    assert sum(map(is_adding, server.seen)) == 1


@pytest.mark.parametrize(("expected", "exit_status"), [(429, 0), (400, 2)])
def test_a_scenario_can_expect_the_refusal(owner, behind, expected, exit_status):
    steps = ["connect", {"call": {"tool": "add"}}, {"expect": {"http": {"status": expected}}}]
    server = behind(lambda request: is_adding(request) and (429, AT_ONCE))
    done = owner("run", owner.write("limit", steps, transports=["http"]), "--url", server.url)
    assert done.returncode == exit_status


def test_every_start_gets_the_time_of_a_start(owner):
    scenarios = [owner.write(name, timeout=1) for name in ("first", "second")]
    assert (
        owner("run", *scenarios, "--revision", "2025-11-25", faults=["start=1.5"]).returncode == 0
    )


def test_a_start_that_takes_too_long_is_no_verdict(owner):
    done = owner("run", owner.write("add"), "--timeout", "0.3", faults=["start=60"])
    assert done.returncode == 2
    assert "give it more with --timeout" in done.stderr
