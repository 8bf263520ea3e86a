"""Matches patterns with regress. As a script, it does so in a process that can be stopped."""

import json
import resource
import signal
import sys
from contextlib import suppress
from functools import lru_cache

import regress

CPU_SECONDS = 1.0
_MEMORY_BYTES = 2**30


@lru_cache(maxsize=1024)
def _compile(pattern: str) -> regress.Regex:
    # JSON Schema recommends the Unicode flag, but many patterns in use, such as `\-`,
    # are only valid without it.
    try:
        return regress.Regex(pattern, "u")
    except regress.RegressError:
        return regress.Regex(pattern)


def answer(pattern: str, text: str) -> bool | str:
    """Whether the pattern is found, or why it is invalid."""
    try:
        return _compile(pattern).find(text) is not None
    except regress.RegressError as error:
        return str(error)


def _serve() -> None:
    # The timer's default action ends the process, even in native code or with no parent left.
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGPROF})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # A lower limit is in force, or the system has none.
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    for line in sys.stdin:
        question = json.loads(line)
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        reply = answer(*question)
        signal.setitimer(signal.ITIMER_PROF, 0)
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    _serve()
