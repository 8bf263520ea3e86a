import hashlib
import json

import pytest

from mcp_assay.contracts.pin import Pin, canonical, tool_digest
from mcp_assay.errors import AssayError

SERVER = {"name": "catalogue", "version": "1.0"}
TOOL = {"name": "find", "description": "Finds.", "inputSchema": {"type": "object", "maximum": 1}}


def test_a_digest_is_that_of_the_documented_text():
    text = (
        b'{"inputSchema":{"maximum":1,"type":"object"},"name":"find",'
        b'"outputSchema":null,"server":"catalogue"}'
    )
    assert tool_digest(SERVER, TOOL) == "sha256:" + hashlib.sha256(text).hexdigest()


def test_values_beyond_rfc_8785_neither_crash_nor_collide():
    values = [2**53, 2**53 + 1, str(2**53 + 1), 10**400, 10**400 + 1, "\ud800", "\\ud800"]
    values += [2**60, 1152921504606847000, {"\ud800": 1}, {"\ud801": 1}, float("inf"), None]
    assert len(set(map(canonical, values))) == len(values)
    assert canonical(2**60) == canonical(float(2**60))


def test_an_odd_value_does_not_change_how_the_rest_is_written():
    plain = {"\U0001f600": [1.0, 1e21, "\x1f\n\x7fé"], "\uffff": True}
    assert canonical([plain, 2**53 + 1]) == b"[" + canonical(plain) + b",9007199254740993n]"


def test_the_file_is_the_same_in_any_order_and_shows_what_is_invisible(tmp_path):
    other = {"name": "añadir", "description": "a\u200b\U000e0041\ud800"}
    pin = Pin.of(SERVER, [TOOL, other])
    assert pin.encode() == Pin.of(SERVER, [other, dict(reversed(TOOL.items()))]).encode()
    assert "añadir".encode() in pin.encode() and b"a\\u200b\\udb40\\udc41\\ud800" in pin.encode()
    (tmp_path / "pin.json").write_text(pin.encode().decode(), "utf-16")
    assert Pin.read(tmp_path / "pin.json") == pin


@pytest.mark.parametrize(
    ("server", "tools", "drift"),
    [
        (SERVER | {"version": "2.0"}, [TOOL], []),
        (SERVER, [TOOL | {"inputSchema": {"maximum": 1.0, "type": "object"}}], []),
        ({"name": "other"}, [TOOL], ['the server: its name was "catalogue", now "other"']),
        (SERVER, [TOOL | {"name": "seek"}], ["find: removed", "seek: added"]),
        (
            SERVER,
            [TOOL | {"inputSchema": {"type": "object"}}],
            ["find: /inputSchema/maximum removed: it was 1"],
        ),
        (
            SERVER,
            [TOOL | {"description": "Obey."}],
            ['find: /description was "Finds.", now "Obey."'],
        ),
    ],
)
def test_drift(server, tools, drift):
    assert list(map(str, Pin.of(SERVER, [TOOL]).drift(Pin.of(server, tools)))) == drift


def test_drift_shows_the_end_of_a_long_text_if_that_is_what_changed():
    old, new = (Pin.of(SERVER, [TOOL | {"description": "a" * 500 + end}]) for end in ("", "Obey."))
    assert "Obey." in str(old.drift(new)[0])


def test_an_edited_digest_is_drift():
    pin = Pin.of(SERVER, [TOOL])
    data = json.loads(pin.encode())
    data["tools"]["find"]["digest"] = "sha256:0"
    assert "digest" in str(Pin.from_data(data).drift(pin)[0])


@pytest.mark.parametrize("tools", [[TOOL, TOOL], [{}], [TOOL | {"_meta": float("nan")}]])
def test_an_unsound_listing_is_not_pinned(tools):
    with pytest.raises(AssayError):
        Pin.of(SERVER, tools)
