"""Results to report on."""

import json

from click.testing import CliRunner
from msgspec import Raw
from msgspec.structs import replace

from mcp_assay.cli.main import main
from mcp_assay.results import store
from mcp_assay.results.model import CaseResult, Failure, Release, Results

MARKUP = "</script><img src=x onerror=\"document.title='ran'\"> ]]> ``` [/bold] {{ 7 * 7 }}"
UNRULY = f"{MARKUP} \0 \x1b[2J \x9b \ud800 \uffff \u202e é\r\n::error::forged"


def step(number=2, text="call risk_score {}", outcome="result", observed=None, wire=()):
    return {
        "number": number,
        "line": 10 + number,
        "step": text,
        "outcome": outcome,
        "observed": observed or {},
        "wire": list(wire),
    }


def failure(**changes):
    fields = {
        "step": 3,
        "line": 21,
        "outcome": "result",
        "checks": ("error",),
        "expected": "error: kind client",
        "got": 'result: structuredContent {"score": "ninety-nine"}',
    }
    return Failure(**fields | changes)


def case(scenario="output/score", status="passed", steps=(), **changes):
    fields = {
        "row": None,
        "sdk": "2.2.0",
        "client": "raw",
        "server": "low-level",
        "transport": "stdio",
        "revision": "2025-11-25",
        "level": "must",
        "index": 0,
        "title": f"The title of {scenario}",
        "file": f"suite/{scenario}.yaml",
        "failure": failure() if status in ("failed", "known") else None,
        "reason": None if status in ("passed", "failed") else f"why it is {status}",
        "rerun": f"mcp-assay run -k {scenario}",
    }
    encoded = Raw(json.dumps(list(steps)).encode())
    return CaseResult(scenario=scenario, status=status, steps=encoded, **fields | changes)


def unruly_case(status="failed"):
    """Every string holds what no report may pass on as it is."""
    text = UNRULY
    return case(
        text,
        status,
        [step(text=text, outcome=text, observed={"result": {text: text}}, wire=[text])],
        failure=failure(expected=text, got=text),
        **dict.fromkeys(("row", "sdk", "title", "link", "reason", "rerun"), text),
    )


def run_of(*cases, releases=(), **changes):
    """A complete run of these cases, with an entry for each release that they name."""
    labels = dict.fromkeys(each.sdk for each in cases)
    own = {label: [each for each in cases if each.sdk == label] for label in labels}
    return Results(
        assay="0.1.0",
        releases=[
            *(Release(sdk=sdk, versions={"mcp": sdk}, planned=len(own[sdk])) for sdk in labels),
            *releases,
        ],
        cases=[
            replace(each, index=index) for label in labels for index, each in enumerate(own[label])
        ],
        **changes,
    )


def saved(results, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(store.encode_in_pieces(results)))
    return path


def assay(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
