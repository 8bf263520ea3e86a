"""ECMA-262 patterns that cannot hang the caller.

regress backtracks and cannot be interrupted. A search whose worst case is provably small runs
here; any other runs in a child process with a limit on CPU time. Neither needs the main thread.
"""

import atexit
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from functools import lru_cache

from mcp_assay.contracts import pattern_worker
from mcp_assay.contracts.pattern_syntax import parse, worst_case_steps
from mcp_assay.contracts.schema_problem import SchemaProblem
from mcp_assay.contracts.values import brief

__all__ = ["SchemaProblem", "search"]

_CHEAP_STEPS = 2_000_000
_CHEAP_PATTERN_LENGTH = 1000
_SURROGATE = re.compile("[\ud800-\udfff]")


def search(pattern: str, text: str) -> bool:
    """Whether the pattern is found anywhere in the text."""
    # regress takes only UTF-8, which has no lone surrogates.
    source, subject = _SURROGATE.sub("\ufffd", pattern), _SURROGATE.sub("\ufffd", text)
    if _is_cheap(source, len(subject).bit_length()):
        reply = pattern_worker.answer(source, subject)
    else:
        reply = _worker.answer(source, subject)
    if isinstance(reply, str):
        raise SchemaProblem(f"{brief(pattern)} is not an ECMA-262 pattern: {reply}")
    return reply


@lru_cache(maxsize=4096)
def _is_cheap(pattern: str, length_bits: int) -> bool:
    return (
        len(pattern) <= _CHEAP_PATTERN_LENGTH
        and worst_case_steps(parse(pattern), 2**length_bits - 1) <= _CHEAP_STEPS
    )


class _Worker:
    """The child process: started on first use, and again after a search has used it up."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def answer(self, pattern: str, text: str) -> bool | str:
        with self._lock:
            try:
                line = self._ask(json.dumps([pattern, text]).encode() + b"\n")
            except BaseException as error:
                self.stop()  # Or the next question would get the answer to this one.
                if isinstance(error, OSError):
                    raise SchemaProblem(f"cannot match {brief(pattern)}: {error}") from error
                raise
            if line:
                reply: bool | str = json.loads(line)
                return reply
            assert self._process is not None
            status = self._process.wait()
            self.stop()
        if status >= 0:  # Running out of time or memory ends it by a signal.
            raise SchemaProblem(f"cannot match {brief(pattern)}: matcher ended with {status}")
        raise SchemaProblem(
            f"the pattern {brief(pattern)} is too costly: no answer for {brief(text, 40)} "
            f"within {pattern_worker.CPU_SECONDS:g} s"
        )

    def _ask(self, question: bytes) -> bytes:
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-S", "-P", pattern_worker.__file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,
            )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(question)
        self._process.stdin.flush()
        line: bytes = self._process.stdout.readline()
        return line

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(BrokenPipeError), process:
                process.kill()


_worker = _Worker()
atexit.register(_worker.stop)
os.register_at_fork(after_in_child=_worker.forget)
