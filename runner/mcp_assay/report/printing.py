"""Plain text on standard output: columns, colour and encoding."""

import os
import sys

import click


def table(rows: list[list[str]], left: int = 1, gap: str = "  ") -> list[str]:
    """Aligned lines: the first `left` columns to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        gap.join(
            cell.ljust(width) if position < left else cell.rjust(width)
            for position, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def echo(text: str) -> None:
    """Print text that is clean already, in any locale."""
    click.echo(encodable(text))


def encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def coloured(text: str, colour: str) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=colour, bold=True)
