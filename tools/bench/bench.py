"""`make bench`: python tools/bench/bench.py [SECTION...]

Prints a Markdown table. The peer, mcp-assert, is installed into a scratch environment. The last
section plays the whole matrix, and leaves its reports in `reports`.
"""

import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import workloads
from timing import ASSAY, Command, Stopwatch, Usage
from uv import find_uv_bin

from mcp_assay.adapters.environments import prepare
from mcp_assay.adapters.matrix import Family, families
from mcp_assay.results import store

SDK = "2.2.0"
FIRST_RELEASE = "3ff60ad"
PEER = "mcp-assert==0.12.3"
# The peer speaks only the handshake era, so this gives both the same number of cases.
ONE_ERA = ("--revision", "2025-11-25")

Rows = Iterator[tuple[str, str]]


def _python() -> str:
    return prepare(SDK).adapter[0]


def _run(folder: Path, *options: object, sdk: str = SDK) -> Command:
    return [ASSAY, "run", folder, "--sdk", sdk, *ONE_ERA, *options]


def _peer(watch: Stopwatch, count: int, *options: str) -> Command:
    home = watch.folder / "peer"
    if not home.exists():
        watch.once([find_uv_bin(), "venv", "--python", sys.executable, home])
        watch.once([find_uv_bin(), "pip", "install", "--python", home, PEER])
    suite = workloads.peer_sums(watch.folder / f"peer-{count}", count, _python())
    return [home / "bin/mcp-assert", "run", "--suite", suite, "--junit", "peer.xml", *options]


def _own_server(watch: Stopwatch, extra_tools: int = 0) -> Command:
    script = workloads.sums(watch.folder / "own", 0) / "server.py"
    return ["--command", shlex.join([_python(), str(script), str(extra_tools)])]


def isolated(watch: Stopwatch) -> Rows:
    for count, peer_runs in (50, 3), (500, 1):
        (ours,) = watch.medians(_run(workloads.isolated_sums(watch.folder / f"i{count}", count)))
        (theirs,) = watch.medians(_peer(watch, count), runs=peer_runs)
        result = f"{ours:.2f} s against {theirs:.1f} s: {theirs / ours:.1f}x faster"
        yield f"{count} stdio cases, a server for each", result


def shared(watch: Stopwatch) -> Rows:
    for count in 50, 2000:
        folder = workloads.sums(watch.folder / f"s{count}", count)
        command = [ASSAY, "run", folder, *_own_server(watch), "--reuse", *ONE_ERA]
        ours, theirs = watch.medians(command, _peer(watch, count, "--reuse-server"))
        result = f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.2f}x the time"
        yield f"{count:,} calls over one connection", result


def _installed(family: Family, most: int | None = None) -> list[str]:
    """Its newest releases, or none if its toolchain is missing."""
    if not all(map(shutil.which, family.manifest.needs)):
        print(f"{family.title} is left out: its toolchain is missing", file=sys.stderr)
        return []
    return [prepare(release.label).label for release in family.releases[-(most or 0) :]]


def _suite(watch: Stopwatch, sdk: str, *options: object) -> tuple[Usage, int]:
    """With the number of cases that were played."""
    run = watch.metered([ASSAY, "run", "--no-project", "--sdk", sdk, "--out", "suite", *options])
    cases = store.read(watch.folder / "suite").cases
    return run, sum(case.status != "skipped" for case in cases)


def suite(watch: Stopwatch) -> Rows:
    for sdk in (sdk for family in families().values() for sdk in _installed(family, 1)):
        run, played = _suite(watch, sdk)
        rate = f"{played / run.seconds:.0f} played cases a second"
        yield (
            f"The suite on {sdk}",
            f"{run.seconds:.1f} s, {rate}, cores {run.busy_percent:.0f}% busy",
        )


def busiest(watch: Stopwatch) -> Rows:
    """No number of cores can make a run faster than its busiest process."""
    (sdk,) = _installed(families()["python"], 1)
    for how, options in ("by default", ()), ("with the 48 jobs of eight cores", ("--jobs", 48)):
        run, played = _suite(watch, sdk, *options)
        result = f"{1000 * run.most_cpu / played:.1f} ms for each played case"
        yield f"The busiest process on {sdk}, {how}", result


def first_release(watch: Stopwatch) -> Rows:
    """Its own suite and known deviations, played by it and by today's runner."""
    home = watch.folder / "first"
    watch.once(["git", "clone", "--quiet", Path(__file__).parents[2], home])
    watch.once(["git", "-C", home, "checkout", "--quiet", FIRST_RELEASE])
    watch.once([find_uv_bin(), "venv", "--python", sys.executable, home / ".venv"])
    watch.once([find_uv_bin(), "pip", "install", "--python", home / ".venv", "--editable", home])
    # On Python, today's runner fails a few cases that the first release could not see fail.
    for sdk, status in (SDK, 1), ("ts:2.6.0", 0):
        first = [home / ".venv/bin/mcp-assay", "run", "--sdk", sdk]
        watch.once([*first, "-k", "articles/"])  # installs the SDK
        today = [ASSAY, "run", home / "suite", "--known", home / "suite/known", "--sdk", sdk]
        today += ["--mode", "default", "--client", "raw", "--client", "sdk"]
        then, now = watch.once([*first, *today[-4:]]), watch.once(today, status)
        result = f"{now:.1f} s against {then:.1f} s: {then / now:.1f}x as fast"
        yield f"The suite of 0.1.0 on {sdk}, against 0.1.0", result


def start(watch: Stopwatch) -> Rows:
    one = workloads.isolated_sums(watch.folder / "one", 1)
    bare = ["/bin/sh", "-c", 'exec "$0" "$1" </dev/null', _python(), one / "server.py"]
    ours, floor, helping, linting = watch.medians(
        _run(one), bare, [ASSAY, "--help"], [ASSAY, "lint"]
    )
    yield (
        "One scenario",
        f"{ours:.2f} s against {floor:.2f} s to start the SDK: {ours - floor:+.2f} s",
    )
    yield "`--help`", f"{helping:.2f} s"
    yield "`lint` on the bundled suite", f"{linting:.2f} s"


def growth(watch: Stopwatch) -> Rows:
    for what, small in ("files", 50), ("rows", 50), ("tools", 100), ("payload", 10_000):
        folders = [
            workloads.echoes(watch.folder / f"{what}-{size}", server="low-level", **{what: size})
            for size in (small, 10 * small)
        ]
        first, second = watch.medians(*map(_run, folders), runs=3)
        result = f"{first:.2f} s to {second:.2f} s: {second / first:.1f}x"
        yield f"{what.capitalize()}: {small:,} to {10 * small:,}", result
    rows = watch.folder / "rows-50"
    releases = [f"--sdk=1.{minor}.0" for minor in (11, 15, 16, 17, 18, 19, 20, 22, 24, 25)]
    commands = [[ASSAY, "run", rows, *chosen] for chosen in (releases[-1:], releases)]
    first, second = watch.medians(*commands, runs=3)
    yield "Releases: 1 to 10", f"{first:.2f} s to {second:.2f} s: {second / first:.1f}x"


def memory(watch: Stopwatch) -> Rows:
    """The raw client and raw server need no SDK process, so all of this is the runner's."""
    usages = []
    for files in 5, 50:
        folder = workloads.echoes(watch.folder / f"m{files}", rows=1000, files=files, server="raw")
        usages.append(watch.metered(_run(folder, "--out", f"r{files}")))
    small, large = usages
    times = f"{small.seconds:.1f} s to {large.seconds:.1f} s: {large.seconds / small.seconds:.1f}x"
    yield "Cases: 5,000 to 50,000", f"{times}, {large.megabytes:.0f} MB"
    for name, twice in ("report", False), ("compare", True):
        commands = [[ASSAY, name, *[f"r{n}/results.json"] * (1 + twice)] for n in (5, 50)]
        first, second = watch.medians(*commands, runs=1)
        yield f"`{name}`: 5,000 and 50,000 cases", f"{first:.2f} s, {second:.2f} s"


def others(watch: Stopwatch) -> Rows:
    def row(work: str, *commands: Command, status: int = 0) -> tuple[str, str]:
        times = watch.medians(*commands, runs=3, status=status)
        return work, ", ".join(f"{seconds:.2f} s" for seconds in times)

    servers = [_own_server(watch, extra) for extra in (4, 499)]
    yield row("`check`: 5 and 500 tools", *([ASSAY, "check", *server] for server in servers))
    yield row("`pin`: 5 and 500 tools", *([ASSAY, "pin", *server] for server in servers))
    listings = [
        [
            workloads.listing(watch.folder / f"{tools}-{limit}.json", tools, limit)
            for limit in (9, 5)
        ]
        for tools in (10, 1000)
    ]
    diffs = ([ASSAY, "diff", *pair] for pair in listings)
    yield row("`diff`: 10 and 1,000 changed tools", *diffs, status=1)
    yield row("`bisect`: one scenario", [ASSAY, "bisect", "-k", "error/crash-stays-private"])
    sizes = [
        workloads.echoes(watch.folder / f"e{n}", rows=n, server="high-level") for n in (50, 500)
    ]
    yield row("stdio: 50 and 500 cases", *map(_run, sizes))
    yield row("HTTP: 50 and 500 cases", *(_run(size, "--transport", "http") for size in sizes))
    yield row("TypeScript: 50 and 500 cases", *(_run(size, sdk="ts:2.6.0") for size in sizes))
    options = f"--assay-options=--sdk {SDK} {shlex.join(ONE_ERA)}"
    plugin = ([ASSAY.with_name("pytest"), "-q", "--assay", size, options] for size in sizes)
    yield row("pytest plugin: 50 and 500 cases", *plugin)
    calls = 900
    clients = [workloads.repeated_calls(watch.folder / c, calls, c) for c in ("sdk", "guarded")]
    plain, guarded = watch.medians(*map(_run, clients), runs=3)
    yield "The guard, for each call", f"{1000 * (guarded - plain) / calls:+.2f} ms"


def matrix(watch: Stopwatch) -> Rows:
    sdks = [f"--sdk={sdk}" for family in families().values() for sdk in _installed(family)]
    out = Path("reports").absolute()
    commands: dict[str, Command] = {
        f"The whole matrix, of {len(sdks)} releases": ["run", "--no-project", *sdks, "--out", out],
        "`report` on its results": ["report", out],
        # Nothing breaks between these two, so the exit status is 0.
        "`compare` of two releases in its results": ["compare", "2.4.0", "2.4.1", "--results", out],
    }
    for work, words in commands.items():
        run = watch.metered([ASSAY, *words])
        yield work, f"{run.seconds:,.1f} s, {run.megabytes:.0f} MB in the largest process"


_IN_ORDER = isolated, shared, suite, busiest, first_release, start, growth, memory, others, matrix
SECTIONS: dict[str, Callable[[Stopwatch], Rows]] = {each.__name__: each for each in _IN_ORDER}


def main(names: list[str]) -> None:
    if unknown := set(names) - SECTIONS.keys():
        sys.exit(f"no section {', '.join(unknown)}; there are {', '.join(SECTIONS)}")
    print("| Work | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        watch = Stopwatch(Path(folder), runs=5)
        for name in names or SECTIONS:
            for cells in SECTIONS[name](watch):
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
