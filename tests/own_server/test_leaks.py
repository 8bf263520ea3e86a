"""What counts as a leak, and how sure we are of it."""

import base64
import json

import pytest

from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.leaks import given, guessed

KEY = "Zk3j9Qx7Lm2Vb8Tn4Wc6"
LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7Zk3j9Qx7Lm2V"


def with_env(*assignments):
    return OwnServer.of_command("server", assignments)


def with_url(rest, *headers):
    return OwnServer.of_url(f"http://{rest}", headers)


def error(text):
    return {"id": 1, "result": {"isError": True, "content": [{"type": "text", "text": text}]}}


def success(text):
    return {"id": 1, "result": {"structuredContent": {"note": text}}}


def certainties(answer, server, sent=()):
    return [leak.is_certain for leak in given(answer, list(sent), server)]


@pytest.mark.parametrize(
    ("server", "echo"),
    [
        (with_env(f"API_KEY={KEY}\n"), KEY),
        (with_env(f"API_KEY={KEY}"), KEY.upper()),
        (with_env(f"API_KEY={KEY}"), KEY.encode().hex()),
        (with_env(f"API_KEY={KEY}"), base64.b64encode(f"key: {KEY}.".encode()).decode()),
        (with_env(f"API_KEY={KEY}"), KEY.encode().hex(" ")),
        (with_env("PASSWORD_DB=sword-fish1"), "sword-fish1"),
        (with_env("DSN=Server=db;User Id=sa;Password=open sesame 1;"), "open sesame 1"),
        (with_env("DSN=Driver={SQL Server};PWD={ab;cd9x};"), "ab;cd9x"),
        (with_env("HEADERS=a=b,Authorization=Bearer sword-fish1"), "sword-fish1"),
        (with_env("CONFIG=user: app\npassword: 'sword-fish1'"), "sword-fish1"),
        (OwnServer.of_command("proxy --header 'Authorization:Bearer sword-fish1'"), "sword-fish1"),
        (OwnServer.of_command("proxy --header='X-Api-Key: sword-fish1'"), "sword-fish1"),
        (OwnServer.of_command("proxy --user app:sword-fish1"), "sword-fish1"),
        (OwnServer.of_command("""sh -ec 'server --password "open sesame 1"'"""), "open sesame 1"),
        (with_env(f"API_KEYS=first-0a1b2c3d,{KEY}"), KEY),
        (with_env('DB_PW=it\'s "mine"-é'), json.dumps(repr('it\'s "mine"-é'))),
        (with_env(f"ANYTHING=ghp_{KEY}"), f"ghp_{KEY}"),
        (with_env("DSN=postgres://app:p%40ss-w0rd@db/x"), "p@ss-w0rd"),
        (with_env("DSN=app:p@ss-w0rd@tcp(db:3306)/x"), "p@ss-w0rd"),
        (with_env(f'APP={{"type": "service", "client_secret": "{KEY}"}}'), KEY),
        (with_env(f"SIGNER=-----BEGIN PRIVATE KEY-----\n{LINE}\n-----END PRIVATE KEY-----"), LINE),
        (OwnServer.of_command(f"server --api-key={KEY}"), KEY),
        (with_url("postgres:postgres@host/mcp"), "Basic cG9zdGdyZXM6cG9zdGdyZXM="),
        (with_url(f"host/mcp?token={KEY}"), KEY),
        (with_url("host/mcp", f"Cookie: theme=dark; sid={KEY}"), KEY),
        (with_url("host/mcp", f"Authorization: Custom {KEY}"), KEY),
    ],
)
def test_a_credential_that_comes_back_is_a_certain_leak_in_any_answer(server, echo):
    assert certainties(error(f"rejected {echo}"), server) == [True]
    assert certainties(success(echo), server) == [True]
    assert server.secrets.hide(str(given(error(echo), [], server)[0])).endswith("[hidden]")


@pytest.mark.parametrize("word", ["postgres", "swordfish", "123456", "test-key"])
def test_a_mere_word_accuses_nobody(word):
    server = with_env(f"PGPASSWORD={word}")
    assert certainties(error(f"cannot log in with {word}."), server) == [False]
    assert certainties(error(f"{word}ql is down"), server) == []
    assert certainties(success(f"a row in the {word} database"), server) == []


@pytest.mark.parametrize(
    ("server", "echo"),
    [
        (with_env("AWS_REGION=us-east-1"), "us-east-1"),
        (with_env("PASSWORD=name"), "name"),
        (
            with_env("DB_USER=svc_8f3k2j9d", "DB_HOST=db-7f3k2.example"),
            "svc_8f3k2j9d@db-7f3k2.example",
        ),
        (with_env("DSN=postgres://app:p4ss-w0rd@db.example/x"), "postgres://app:***@db.example/x"),
        (with_env("JIRA_PROJECT_KEY=OPS-2024", "MAX_TOKENS=100000"), "OPS-2024 100000"),
        (with_env(f"API_KEY_FILE={__file__}", f"SSH_KEY={__file__}"), __file__),
        (with_env(f"API_KEY=sk-proj-{KEY}"), f"sk-proj-{KEY[:4]}****{KEY[-4:]}"),
        (OwnServer.of_command("deno run npm:server-everything@1.0"), "server-everything"),
        (with_url("host/mcp", "Accept: text/html", f"X-Tenant: {KEY}"), f"text/html {KEY}"),
        (with_url("host/mcp", f"Cookie: theme=midnight-blue-2; sid={KEY}"), "midnight-blue-2"),
    ],
)
def test_a_setting_is_no_leak(server, echo):
    assert certainties(error(f"not found: {echo}"), server) == []


def test_what_the_client_sent_is_no_leak():
    assert certainties(error(KEY), with_env(f"API_KEY={KEY}"), [{"arguments": {"a": KEY}}]) == []


def test_a_server_may_repeat_its_own_address_and_renew_a_cookie():
    server = with_url(f"host/{KEY}/mcp?key=k{KEY[::-1]}", "Cookie: sid=c00k1e-v4lu3")
    redirect = {"status": 307, "headers": {"location": f"/{KEY}/mcp/?key=k{KEY[::-1]}"}}
    renewal = {"status": 200, "headers": {"set-cookie": "sid=c00k1e-v4lu3"}}
    assert certainties([redirect, renewal], server) == []
    assert certainties(error(f"nothing at /{KEY}/mcp"), server) == [False]
    assert certainties({"status": 200, "headers": {"x-seen": "c00k1e-v4lu3"}}, server) == [True]


def test_every_guess_is_listed_once_and_a_traceback_is_one():
    frames = '  File "/app/a.py", line 1, in f\n  File "/app/b.py", line 2, in g\n'
    text = f"Traceback (most recent call last):\n{frames}no /etc/x.conf, password=first123"
    leaks = guessed([text, text, "password=second456"], [], ())
    assert [leak.kind for leak in leaks] == ["traceback", "credential", "path", "credential"]
    assert str(leaks[0]) == 'the error holds a traceback: File "/app/b.py", line 2'
    assert not any(leak.is_certain for leak in leaks)


def test_a_credential_that_we_never_had_is_masked_and_then_hidden():
    server, text = with_env(), f"cannot reach redis://app:{KEY}@cache"
    (leak,) = guessed(text, [], (), server)
    assert KEY[:4] not in str(leak)
    assert server.secrets.hide(text) == "cannot reach redis://app:[hidden]@cache"
    assert guessed(text, [], (), server) == [leak]


def test_a_given_credential_is_not_guessed_as_well():
    assert guessed(f"api_key={KEY}", [], (), with_env(f"API_KEY={KEY}")) == []


@pytest.mark.parametrize("piece", [KEY[:-2], KEY[2:]])
def test_most_of_a_credential_in_an_error_is_a_guess(piece):
    server = with_env(f"API_KEY={KEY}")
    assert certainties(error(f"rejected {piece}"), server) == [False]
    assert certainties(error(f"rejected {piece}"), server, sent=[piece]) == []
    assert certainties(error(f"rejected {KEY[:4]}...{KEY[-4:]}"), server) == []
