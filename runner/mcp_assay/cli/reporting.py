"""What `run`, `check` and `report` share: no report outlives the command that was to replace it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from mcp_assay import interrupts
from mcp_assay.errors import AssayError
from mcp_assay.report import folder

# What click says of such a mistake may quote a secret.
_REFUSED = "the command line was refused, and the terminal says why"


class Reporting(click.Command):
    """A command with `--out`. If it ends with an error, its reports state that error."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError:
            lenient = {"resilient_parsing": True, "ignore_unknown_options": True}
            values = self.make_context(ctx.info_name, words, ctx.parent, **lenient).params
            values["out"] = values["out"] or Path("reports")
            if not values.get("write") and (values["out"] / folder.NAMES[0]).exists():
                _state(_REFUSED, values)
            raise

    def invoke(self, ctx: click.Context) -> Any:
        values = dict(ctx.params)
        if values.get("write"):
            return super().invoke(ctx)
        out, moves = values["out"], []
        folder.check_destination(out)
        earlier = _written_at(out)
        try:
            with interrupts.calling(lambda: None):
                moves = folder.set_aside(out, _replaced(values))
            if interrupts.has_arrived():
                raise KeyboardInterrupt
            return super().invoke(ctx)
        except (Exception, KeyboardInterrupt) as error:
            interrupts.hold()
            if folder.has_set_aside(out) and _written_at(out) not in (None, earlier):
                raise  # Writing failed half way, and the results that it did write are kept.
            if interrupts.has_arrived():
                folder.put_back(moves)
            else:
                is_foreseen = isinstance(error, AssayError | click.ClickException)
                _state(
                    str(error) if is_foreseen else f"{type(error).__name__} in mcp-assay", values
                )
            raise


def _written_at(out: Path) -> int | None:
    results = out / folder.NAMES[0]
    return results.stat().st_mtime_ns if results.exists() else None


def _replaced(values: Mapping[str, Any]) -> tuple[str, ...]:
    """Results that `report` reads from its own folder are its input, and so stay in place."""
    results, *others = folder.NAMES
    own = (values["out"].resolve(), (values["out"] / results).resolve())
    is_input = any(source.resolve() in own for source in values.get("sources") or ())
    return tuple(others) if is_input else folder.NAMES


def _state(problem: str, values: Mapping[str, Any]) -> None:
    from importlib.metadata import version

    from mcp_assay.adapters.expected import is_latest
    from mcp_assay.adapters.matrix import parse_release
    from mcp_assay.report.output import write_reports
    from mcp_assay.results.model import Release, Results

    # Any other spec could hold a credential.
    labels = [
        release.label if release else spec
        for spec in values.get("sdks") or ()
        if (release := parse_release(spec)) or is_latest(spec)
    ]
    releases = [
        Release(sdk=label, shard=values.get("shard"), problem=problem)
        for label in dict.fromkeys(labels or ["The run"])
    ]
    out, names = values["out"], _replaced(values)
    with suppress(AssayError):  # The first error is the one to show.
        folder.check_destination(out)
        folder.set_aside(out, names)
        write_reports(Results(assay=version("mcp-assay"), releases=releases, cases=[]), out, names)
