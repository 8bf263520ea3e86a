import json

import pytest

from mcp_assay.engine.consistency import first_contradiction
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.leaks import given, guessed


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ('  File "app.py", line 3, in handle', "traceback"),
        ("TypeError: no\n    at handle (server.js:10:5)", "traceback"),
        (json.dumps("Error\n\tat com.example.App.run(App.java:12)"), "traceback"),
        ("goroutine 1 [running]:", "traceback"),
        ("cannot reach redis://:pw@cache.invalid", "credential"),
        ("login failed with password=example123", "credential"),
        ('{"api_key": "example123"}', "credential"),
        ("sent Bearer example0example0", "credential"),
        ("No such file: '/home/app/data'", "path"),
        ("in file:///code/server.mjs", "path"),
        (r"cannot open C:\Users\app\data", "path"),
        ("/srv/shared-not/a", "path"),
    ],
)
def test_a_leak(message, kind):
    assert kind in str(guessed({"message": message}, [], ["/srv/shared"])[0])


@pytest.mark.parametrize(
    "message",
    [
        "/properties/name/type is wrong",
        "see https://example.com/home/docs/index.js",
        "GET /api/v1/users gave 404",
        "unknown zone Europe/var/Nowhere",
        "password: required",
        "api_key: 'example' is too short",
        "Bearer authentication is needed",
        "cannot reach postgres://app:***@db.invalid",
        "the meeting is\n  at 10:30:00",
        "No such file: /etc/sent/by/us.",
        "No such file: /srv/shared/a",
    ],
)
def test_no_leak(message):
    assert not guessed({"message": message}, [{"a": "/etc/sent/by/us"}], ["/srv/shared"])


def test_an_echo_of_our_own_password_is_no_leak():
    echo = "input_value={'password': 'example123'}"
    assert not guessed(echo, [{"password": "example123"}], ())
    assert guessed(echo, [{"password": "other"}], ())


def test_only_settings_that_are_credentials_must_stay_private():
    variables = {"REGION": "north-west", "ROOT": "/srv/files", "API_KEY": "opaque-71"}
    server = OwnServer.of_command("server", map("=".join, variables.items()))
    assert not guessed("/srv/files/a is not in north-west", [], (), server)
    assert given("opaque-71 is wrong", [], server)


def test_a_leak_in_the_data_of_an_error():
    assert guessed({"message": "No", "data": {"password": "example123"}}, [], ())


@pytest.mark.parametrize(
    ("texts", "structure", "contradicts"),
    [
        (['{"a": {"b": 1}}'], {"a": {"b": 2}}, True),
        (['{"a": "5"}'], {"a": 5}, True),
        (['{"a": true}'], {"a": 1}, True),
        (['{"a": NaN}'], {"a": None}, True),
        (["Two found.", '{"a": [1]}'], {"a": [1, 2]}, True),
        (["5"], {"result": 6}, True),
        (['{"result": 5}'], {"result": "five"}, True),
        (['{"a": 1}', '{"a": 3}'], {"result": [{"a": 1}, {"a": 2}]}, True),
        (['{"a": 1.0}'], {"a": 1}, False),
        (["It is 2."], {"a": 1}, False),
        (["7"], {"a": 1}, False),
        (['{"a": 1, "more": 2}'], {"a": 1, "other": 3}, False),
        (['{"content": "a"}'], {"content": '{"content": "a"}'}, False),
        (['{"result": 1}'], {"result": [{"result": 1}]}, False),
        (['{"result": 1}'], {"result": {"result": 1}}, False),
        (['{"a": 1}', '{"a": 2}'], {"result": [{"a": 1}, {"a": 2}]}, False),
        (["1", "2"], {"result": [[1], [2]]}, False),
        (["1", "2", "3"], {"result": [[1, 2], [3]]}, False),
    ],
)
def test_text_against_structure(texts, structure, contradicts):
    content = [{"type": "text", "text": text} for text in texts]
    found = first_contradiction({"content": content, "structuredContent": structure})
    assert bool(found) is contradicts
