import json
import math

import pytest

from mcp_assay.files.diagnostics import FileError
from mcp_assay.files.read import read_yaml

TEXT = "name: café 日本語 😀\nitems:\n  - 1\n  - {a: b}\nnote: |\n  two\n  lines\n"
VALUE = {"name": "café 日本語 😀", "items": [1, {"a": "b"}], "note": "two\nlines\n"}
SAVED = {
    "plain": TEXT.encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "markers and comments": f"# above\n---\n{TEXT}...\n# below\n".encode(),
    "closing ---": f"---\n{TEXT}---\n".encode(),
    "JSON with tabs and surrogate pairs": json.dumps(VALUE, indent="\t").encode(),
    "JSON on one line": json.dumps(VALUE, separators=(",", ":")).encode(),
    "JSON in UTF-16": json.dumps(VALUE, ensure_ascii=False).encode("utf-16"),
    "JSON with a byte-order mark": json.dumps(VALUE).encode("utf-8-sig"),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="é file.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path)

    return read


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them(read, form):
    assert read(SAVED[form]).value == VALUE


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(
            (word, word)
            for word in ("no", "on", "2025-06-18", "1_000", "1:30", "0b1", "=", "1.2.3")
        ),
        *[("1e3", 1000.0), ("010", 10), ("0o10", 8), ("0x1F", 31), ("+1", 1), (".5", 0.5)],
        *[("~", None), ("", None), ("TRUE", True), ("-.inf", -math.inf)],
        *[("'1'", "1"), ("!!str 1", "1")],
    ],
)
def test_scalars_follow_yaml_1_2(read, text, value):
    assert repr(read(f"key: {text}").value["key"]) == repr(value)


def test_keys_are_text_as_written(read):
    assert read("1.10: a\nnull: b\n200: c").value == {"1.10": "a", "null": "b", "200": "c"}


def test_merge_keys_yield_to_own_keys_and_earlier_sources(read):
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2, w: 2}\nc: {x: 3, <<: [*a, *b], w: 3}"
    assert read(text).value["c"] == {"x": 3, "y": 1, "z": 2, "w": 3}


def test_an_alias_is_a_copy_that_points_at_its_anchor(read):
    document = read("a: &a {x: [1]}\nb: *a")
    document.value["a"]["x"].append(2)
    assert document.value["b"] == {"x": [1]}
    assert document.position(["b", "x"]) == (1, 8)


def test_positions(read):
    assert read(TEXT).position(["items", 1, "a"]) == (4, 6)
    assert read(TEXT).position(["items", 7, "gone"]) == (2, 1)
    assert read(json.dumps(VALUE, indent="\t")).position(["items", 1, "a"]) == (6, 4)


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("", 1, "the file is empty"),
        ("# nothing\n", 1, "the file is empty"),
        ("a:\n\tb: 1", 2, "indent with spaces"),
        ("a:\n  b: 1\n\tc: 2", 3, "indent with spaces"),
        ("a: 1\nb: 2\na: 3", 3, 'the key "a" is repeated'),
        ('{"a": 1,\n"a": 2}', 2, 'the key "a" is repeated'),
        ("a: 1\n---\nb: 2", 2, "a second document"),
        ("a: 1\n[b]: 2", 2, "a key must be"),
        ("a: !!python/name:os.getcwd ''", 1, "is not supported"),
        ("a: &a [*a]", 1, "no anchor"),
        ("a: {<<: 1}", 1, "takes a mapping"),
        ("a: {b:1}", 1, "space after each colon"),
        ("a:\xa0b\nc: d", 2, "no-break space"),
        ("a: b: c", 1, "quote text"),
        ('a: "\\d"', 1, "single quotes"),
        ("a: 1\nb: \x1b[0m", 2, "control characters"),
        ("a: 1\nb: café".encode("latin-1"), 2, "save it as UTF-8"),
        ("a: 1e999", 1, "too large"),
        ('{"a": ' + "9" * 5000 + "}", 1, "digits"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_names_its_cause(read, content, line, message):
    with pytest.raises(FileError) as caught:
        read(content)
    (problem,) = caught.value.problems
    assert (problem.line, message in problem.message) == (line, True), problem


@pytest.mark.parametrize("text", ['{\n// note\n"a": 1}', '{"a":\nNaN}'])
def test_broken_json_is_not_taken_for_yaml(read, text):
    with pytest.raises(FileError, match=r":2:1: not valid JSON"):
        read(text, "pins.json")


def test_a_missing_file(tmp_path):
    with pytest.raises(FileError, match="cannot be read"):
        read_yaml(tmp_path / "gone.yaml")


def test_a_schema_is_checked_in_plain_words(read):
    schema = {
        "properties": {"reason": {}, "cases": {"items": {"type": "string"}}},
        "required": ["reason"],
        "additionalProperties": False,
    }
    problems = read('raeson: x\ncases: [a, 2.0]\n"\\x9b": 1').check(schema)
    assert [str(problem).partition(".yaml:")[2] for problem in problems] == [
        '1:1: unknown key "raeson"; did you mean "reason"?',
        '2:12: item 2 of "cases" must be text, not 2.0; put it in quotes',
        '3:1: unknown key "\\u009b"; use reason, cases',
    ]
