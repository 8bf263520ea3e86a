import os

import psutil
import pytest

from mcp_assay.output.background import in_fork
from mcp_assay.output.folder import write_reports
from mcp_assay.report import html
from report.samples import case, run_of

PID = os.getpid()


def whose(fails_in=()):
    yield b"made by\n"
    if ("parent" if os.getpid() == PID else "fork") in fails_in:
        raise ValueError("it broke")
    yield b"parent" if os.getpid() == PID else b"fork"


@pytest.mark.parametrize(("fails_in", "maker"), [((), b"fork"), (["fork"], b"parent")])
def test_the_bytes_come_whole_from_one_process(tmp_path, fails_in, maker):
    with in_fork(whose(fails_in), tmp_path) as pieces:
        assert b"".join(pieces) == b"made by\n" + maker
    assert not any(tmp_path.iterdir())


def test_an_error_in_rendering_reaches_the_caller(tmp_path):
    with (
        in_fork(whose(["fork", "parent"]), tmp_path) as pieces,
        pytest.raises(ValueError, match="broke"),
    ):
        list(pieces)


def test_a_fork_that_nobody_waits_for_is_ended(tmp_path):
    before = set(psutil.Process().children())
    with in_fork(iter(bytes, None), tmp_path):
        (fork,) = set(psutil.Process().children()) - before
    assert not fork.is_running()


def test_a_large_run_gets_the_same_page(tmp_path):
    results = run_of(*(case(f"s{n}", sdk=sdk) for sdk in ("2.2.0", "1.30.0") for n in range(5000)))
    write_reports(results, tmp_path)
    assert (tmp_path / "index.html").read_bytes() == b"".join(html.render(results))
