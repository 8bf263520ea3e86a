"""Runs jsonschema-rs, in a child process with limits where the work may be large.

Native code cannot be interrupted, holds the interpreter's lock, and crashes if its stack
overflows. This file is also the child's script, so it imports nothing of ours.
"""

import atexit
import json
import os
import resource
import signal
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import IO, Any

import jsonschema_rs
import regress

MAX_ERRORS = 20
MAX_SECONDS = 30
PATTERN_SECONDS = 1
_MEMORY_BYTES = 2**31

# Two keywords of our own: a pattern that only regress reads rightly, and a broken `$ref`.
BACKTRACKING = "$backtracking"
UNRESOLVED = "$unresolved"

_reached = threading.local()


def answer(schema: str, value: str, explain: bool) -> Any:
    """Takes JSON texts. Gives the verdict, or with `explain` a list of `_failures`.

    A string says why there is no answer.
    """
    _reached.problem = None
    try:
        validator, instance = _validator(schema), json.loads(value)
        if explain:
            return list(_failures(validator, instance))
        is_valid = validator.is_valid(instance)
    except ValueError as error:
        return "the validator refuses it: " + str(error).partition("\n")[0][:200]
    return _reached.problem or is_valid


def _failures(validator: jsonschema_rs.Validator, instance: Any) -> Iterator[list[Any]]:
    """For each: the path of the keyword, that of the value, and the names or indexes at fault."""
    counts: Counter[tuple[str | int, ...]] = Counter()
    for error in validator.iter_errors(instance):
        counts[path := tuple(error.evaluation_path)] += 1
        if counts[path] <= MAX_ERRORS:
            yield [error.evaluation_path, error.instance_path, _at_fault(error)[:MAX_ERRORS]]


def _at_fault(error: jsonschema_rs.ValidationError) -> list[Any]:
    """The members that an error is about, where its own path ends at their container."""
    kind: Any = error.kind
    if kind.name == "propertyNames":
        return [kind.error.instance]
    if kind.name != "unevaluatedItems":
        return getattr(kind, "unexpected", [])
    # It gives the items as JSON texts. Among equal items, the last are the unevaluated ones.
    items: Any = error.instance
    left = reversed(range(len(items)))
    unexpected = map(json.loads, reversed(kind.unexpected))
    return sorted(
        at for item in unexpected for at in islice((i for i in left if items[i] == item), 1)
    )


@lru_cache(maxsize=1024)
def _validator(schema: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(
        json.loads(schema),
        offline=True,
        validate_formats=False,
        pattern_options=jsonschema_rs.RegexOptions(),  # The engine that never backtracks.
        keywords={BACKTRACKING: _Backtracking, UNRESOLVED: _Unresolved},
    )


class _Unresolved:
    def __init__(self, parent_schema: Any, value: str, schema_path: Any) -> None:
        self._problem = value

    def validate(self, instance: Any) -> None:
        _reached.problem = self._problem  # An exception would only count as "invalid".


class _Backtracking:
    """Only for the child process, which its timer ends."""

    def __init__(self, parent_schema: Any, value: str, schema_path: Any) -> None:
        # JSON Schema recommends the Unicode flag, but many patterns in use, such as `\-`,
        # are only valid without it.
        self._notice = "#" + json.dumps(value[:80], ensure_ascii=False)
        try:
            self._regex = regress.Regex(value, "u")
        except regress.RegressError:
            self._regex = regress.Regex(value)

    def validate(self, instance: Any) -> None:
        if isinstance(instance, str):
            os.write(1, f"{self._notice}\n".encode())  # The parent names it if the timer fires.
            signal.setitimer(signal.ITIMER_VIRTUAL, PATTERN_SECONDS)
            found = self._regex.find(instance)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            if found is None:
                raise ValueError


class _Child:
    """Started on first use, and again after a question has ended it."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._schema = ""

    def answer(self, schema: str, value: str, explain: bool) -> Any:
        with self._lock:
            try:
                pattern = ""
                for line in self._ask(schema, value, explain):
                    if not line.startswith(b"#"):
                        return json.loads(line)
                    pattern = line[1:-1].decode()
                assert self._process is not None
                status = self._process.wait()
            except BaseException as error:
                self.stop()  # Or the next question would get the answer to this one.
                if isinstance(error, OSError):
                    return f"cannot run the validator: {error}"
                raise
            self.stop()
        if status == -signal.SIGVTALRM:
            return f"the pattern {pattern} is too costly: no answer within {PATTERN_SECONDS} s"
        if status == -signal.SIGPROF:
            return f"validation is too costly: no verdict in {MAX_SECONDS} s"
        if status < 0:
            return "validation is too costly: it ran out of memory or stack"
        return f"cannot run the validator: it ended with status {status}"

    def _ask(self, schema: str, value: str, explain: bool) -> IO[bytes]:
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-S", "-P", __file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,
            )
        assert self._process.stdin and self._process.stdout
        # Three lines. An empty schema stands for the last one, which may be long.
        lines = json.dumps([explain, MAX_SECONDS]), "" if schema == self._schema else schema, value
        self._schema = schema
        self._process.stdin.writelines(f"{line}\n".encode() for line in lines)
        self._process.stdin.flush()
        return self._process.stdout

    def stop(self) -> None:
        process, self._process, self._schema = self._process, None, ""
        if process is not None:
            with suppress(BrokenPipeError), process:
                process.kill()


def _serve() -> None:
    # A timer's default action ends the process, even in native code or with no parent left.
    for number in (signal.SIGPROF, signal.SIGVTALRM):
        signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {number})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # A lower limit is in force, or the system has none.
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    schema, lines = "", (line.decode().strip() for line in sys.stdin.buffer)
    for options, new_schema, value in zip(lines, lines, lines, strict=False):
        explain, seconds = json.loads(options)
        schema = new_schema or schema
        signal.setitimer(signal.ITIMER_PROF, seconds)
        print(json.dumps(answer(schema, value, explain)), flush=True)


child = _Child()
atexit.register(child.stop)
os.register_at_fork(after_in_child=child.forget)

if __name__ == "__main__":
    _serve()
