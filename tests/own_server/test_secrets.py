"""Secrets are hidden at the output, and only there."""

import json
import shlex

import pytest

from mcp_assay.own_server.config import OwnServer
from own_server.echoing_server import listening
from own_server.outputs import SERVER, write_plan, write_scenario, written
from running import assay, stored_cases

KEY = "Zk3j9Qx7Lm2Vb8Tn4Wc6"
WRONG = {"result": {"structuredContent": {"sum": 2}}}


def use(folder, words, *options, **variables):
    return assay(*words.split(), "--command", SERVER, *options, cwd=folder, **variables)


def everything(folder, done):
    return "\n".join([done.stdout, done.stderr, *written(folder).values()])


def rerun_line(done):
    (line,) = {line for line in done.stdout.splitlines() if "mcp-assay run" in line}
    return shlex.split(line.partition("mcp-assay")[2])


@pytest.mark.parametrize("setting", ["AWS_REGION=us-east-1", "PGPASSWORD=postgres"])
def test_a_pin_holds_what_the_server_lists(tmp_path, setting):
    value = setting.partition("=")[2]
    write_plan(tmp_path, listing=value)
    assert use(tmp_path, "pin", "--env", setting).returncode == 0
    tool = json.loads((tmp_path / "mcp-pin.json").read_bytes())["tools"]["add"]["definition"]
    assert tool["inputSchema"]["properties"]["mode"]["enum"] == ["fast", value]
    assert use(tmp_path, "pin --check").returncode == 0
    assert use(tmp_path, "diff mcp-pin.json", "--env", setting).returncode == 0


@pytest.mark.parametrize("words", ["pin", "check --write saved"])
@pytest.mark.parametrize("listed", [KEY, KEY[:14]])
def test_a_listing_with_a_credential_is_not_saved(tmp_path, words, listed):
    write_plan(tmp_path, listing=listed)
    done = use(tmp_path, words, "--env", f"API_KEY={KEY}")
    assert (done.returncode, written(tmp_path)) == (2, {})
    assert "--env API_KEY, at /tools/" in done.stderr
    assert "/description" in done.stderr


@pytest.mark.parametrize(
    "word", ["postgres", "name", "result", "error", "add", "structuredContent"]
)
def test_a_password_that_is_a_word_changes_no_verdict(tmp_path, word):
    def verdicts(*options):
        assert use(tmp_path, "check --call add", *options).returncode == 1
        return [
            (case["scenario"], case["status"], case.get("failure", {}).get("checks"))
            for case in stored_cases(tmp_path / "reports")
            if case["level"] == "must"
        ]

    write_plan(tmp_path, listing="postgres", result="no integer")
    assert verdicts("--env", f"PASSWORD={word}") == verdicts()


def test_a_word_under_the_name_of_a_password_is_hidden(tmp_path):
    write_plan(tmp_path, error="cannot log in with swordfish")
    done = use(tmp_path, "check --call add", "--env", "DB_PW=swordfish")
    assert "cannot log in with [hidden]" in everything(tmp_path, done)
    assert "swordfish" not in everything(tmp_path, done)


def test_no_line_of_a_key_outlasts_the_cut_of_the_log(tmp_path):
    lines = [f"{KEY}{number:044}"[:: (-1) ** number] for number in range(19)] + ["Ab9x7Q=="]
    key = "\n".join(["-----BEGIN PRIVATE KEY-----", *lines, "-----END PRIVATE KEY-----"])
    write_plan(tmp_path, log=key)
    write_scenario(tmp_path, WRONG)
    text = everything(tmp_path, use(tmp_path, "run add.yaml", "--env", "KEY", KEY=key))
    assert "[hidden]" in text
    assert not [line for line in lines if line in text]


def test_a_rerun_line_keeps_a_setting_and_a_variable_that_is_passed_on(tmp_path):
    write_plan(tmp_path)
    write_scenario(tmp_path, WRONG)
    options = ["--env", "DB=scratch/test.db", "--env", "KEY"]
    words = rerun_line(use(tmp_path, "run add.yaml", *options, KEY=KEY))
    assert shlex.join(options) in shlex.join(words)
    assert assay(*words, cwd=tmp_path, KEY=KEY).returncode == 1


def test_a_rerun_line_with_a_hidden_value_refuses_to_run(tmp_path):
    write_plan(tmp_path)
    write_scenario(tmp_path, WRONG)
    words = rerun_line(use(tmp_path, "run add.yaml", "--env", f"KEY={KEY}"))
    done = assay(*words, cwd=tmp_path, KEY="another")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--env KEY holds [hidden]" in done.stderr


@pytest.mark.parametrize(
    "words",
    [
        "check --command 'server --key=[hidden]'",
        "pin --url http://HOST/[hidden]",
        "diff old.json --url http://HOST --header 'X-Key: [hidden]'",
        "run --sdk git+https://[hidden]@HOST/a/b",
        "compare 2.2.0 2.4.1 --with 'a @ https://[hidden]@HOST/a.whl'",
    ],
)
def test_no_option_takes_the_placeholder(tmp_path, words):
    with listening({}) as host:
        done = assay(*shlex.split(words.replace("HOST", host)), cwd=tmp_path)
    assert done.returncode == 2
    assert "put back what the first run had" in done.stderr


def test_report_files_hold_no_argument_that_could_be_a_password(tmp_path):
    write_plan(tmp_path)
    write_scenario(tmp_path, WRONG)
    done = assay("run", "add.yaml", "--command", f"{SERVER} -p swordfish", cwd=tmp_path)
    assert f"{SERVER} -p swordfish" in rerun_line(done)
    assert "swordfish" not in "".join(written(tmp_path).values())


def test_a_rerun_line_holds_no_login_of_a_requirement(tmp_path):
    write_plan(tmp_path)
    write_scenario(tmp_path, WRONG)
    # The marker is false, so nothing is fetched from there.
    requirement = f"extra @ https://app:{KEY}@example.invalid/a.whl ; python_version < '3'"
    done = use(tmp_path, "run add.yaml --sdk 2.2.0", "--with", requirement)
    assert requirement.replace(f"app:{KEY}", "[hidden]") in rerun_line(done)
    assert KEY not in everything(tmp_path, done)


def test_a_rerun_line_names_a_case_whose_name_is_also_the_password(tmp_path):
    write_plan(tmp_path, name="postgres", result="no integer")
    done = use(tmp_path, "check --call postgres", "--env", "PGPASSWORD", PGPASSWORD="postgres")
    assert "-k 'tools/postgres/valid[minimal]'" in done.stdout


def test_report_files_hold_only_the_usual_parts_of_a_url():
    server = OwnServer.of_url("https://example.test/v1/swordfish/mcp?a=b", ["X-Thing: marlin"])
    assert server.stored_arguments == (
        *("--url", "https://example.test/v1/[hidden]/mcp?[hidden]"),
        *("--header", "X-Thing: [hidden]"),
    )


def test_a_cookie_that_the_server_sets_is_hidden(tmp_path):
    write_scenario(tmp_path, {"http": {"headers": {"set-cookie": "other"}}}, transports=["http"])
    with listening({"headers": {"Set-Cookie": f"session={KEY}; HttpOnly"}}) as host:
        done = assay("run", "add.yaml", "--url", f"http://{host}/mcp", cwd=tmp_path)
    assert "session=[hidden]; HttpOnly" in done.stdout
    assert KEY not in everything(tmp_path, done)


@pytest.mark.parametrize(
    "words",
    [
        f"check --command server --env KEY:{KEY}",
        f"check --command server --env KEY:{KEY}=",
        f"check --command server --env HOME {KEY}",
        f"check --command server --env {KEY}",
        f"check --command 'KEY={KEY} server'",
        f"""check --command '"server --key {KEY}"'""",
        f"check --url http://HOST --header 'Authorization Bearer {KEY}'",
        f"run --url http://HOST --header Authorization: Bearer {KEY}",
        f"check --url http://HOST --header 'X-Key: a${KEY}'",
        f"check --url http://app:{KEY}@HOST/{KEY}?{KEY}",
        f"run --sdk git+https://app:{KEY}@HOST/a/b",
        f"run --sdk git+https://app:{KEY}/x@HOST/a/b",
        f"run --sdk git+http://HOST/a/b?token={KEY}",
        f"run --sdk https://{KEY}@HOST/a/b",
        f"run -k rpc/ --sdk git+https://app:{KEY}@HOST/a/b --sdk git+http://HOST/a",
        f"run --sdk 2.2.0 --with https://app:{KEY}@HOST/a.whl",
        f"run --sdk 2.2.0 --with 'mcp @ https://HOST/a.whl?token={KEY}'",
    ],
)
def test_an_error_in_the_options_repeats_no_secret(tmp_path, words):
    with listening({"redirect": "nobody"}) as host:
        words = words.replace("HOST", host)
        done = assay(*shlex.split(words), cwd=tmp_path, GIT_TERMINAL_PROMPT="0")
    assert done.returncode == 2
    assert KEY not in everything(tmp_path, done)
    assert "Traceback" not in done.stderr
