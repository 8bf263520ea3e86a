"""Times whole commands, side by side."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

ASSAY = Path(sys.executable).with_name("mcp-assay")

_SAMPLE_SECONDS = 0.2

Command = Sequence[object]


@dataclass(frozen=True)
class Usage:
    seconds: float
    most_cpu: float  # seconds, of the process that used the most
    busy_percent: float  # of the whole machine, since a killed worker is charged to no parent
    megabytes: float  # of the largest process


@dataclass(frozen=True)
class Stopwatch:
    folder: Path
    runs: int

    def once(self, command: Command, status: int = 0) -> float:
        """A command that does not end as expected has not done the work, so it has no time."""
        words = list(map(str, command))
        started = time.perf_counter()
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True)
        seconds = time.perf_counter() - started
        if done.returncode != status:
            output = done.stdout[-2000:] + done.stderr[-2000:]
            sys.exit(f"{' '.join(words)} exited with {done.returncode}:\n{output}")
        return seconds

    def medians(self, *commands: Command, runs: int | None = None, status: int = 0) -> list[float]:
        """Taking turns, so that a slow spell of the machine falls on all of them."""
        rounds = [[self.once(each, status) for each in commands] for _ in range(runs or self.runs)]
        return [median(times) for times in zip(*rounds, strict=True)]

    def metered(self, command: Command) -> Usage:
        words, cpu = list(map(str, command)), dict[int, float]()
        with (self.folder / "output").open("w+") as output:
            psutil.cpu_percent()  # The next call measures from here.
            started = time.perf_counter()
            first = psutil.Popen(words, cwd=self.folder, stdout=output, stderr=output)
            # It is not reaped until its last sample has been taken.
            while first.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_SAMPLE_SECONDS)
                for each in first, *first.children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        cpu[each.pid] = sum(each.cpu_times()[:2])
            seconds, busy = time.perf_counter() - started, psutil.cpu_percent()
            _, status, used = os.wait4(first.pid, 0)
            if status:
                output.seek(0)
                sys.exit(f"{' '.join(words)} failed:\n{output.read()[-4000:]}")
        megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Usage(seconds, max(cpu.values()), busy, megabytes)
