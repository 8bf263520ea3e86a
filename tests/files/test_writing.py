import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_assay.errors import AssayError
from mcp_assay.files.read import read_yaml
from mcp_assay.files.write import dump_yaml, write_atomically

TEXT = st.text() | st.sampled_from(
    ["1e3", "0o7", "<<", "null", "", "no", "010", "NaN", "\x85", "'"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
    max_leaves=10,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(VALUES)
def test_what_is_dumped_reads_back_the_same(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "dumped.yaml"
    path.write_bytes(dump_yaml({"value": value}).encode())
    assert json.dumps(read_yaml(path).value) == json.dumps({"value": value})


def test_an_interrupted_write_keeps_the_old_file_and_leaves_nothing(tmp_path):
    def chunks():
        yield b"new"
        raise KeyboardInterrupt

    path = tmp_path / "made" / "pins.json"
    write_atomically(path, b"old")
    with pytest.raises(KeyboardInterrupt):
        write_atomically(path, chunks())
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_a_link_and_permissions_survive(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_folder_in_the_way_is_a_message(tmp_path):
    with pytest.raises(AssayError, match="cannot write"):
        write_atomically(tmp_path, b"")
