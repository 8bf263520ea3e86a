"""The parts of a peer's text that change from one run or machine to the next."""

import re

NOISE = re.compile(
    r"""
      (?P<port> (?:127\.0\.0\.1|localhost|\[::1\]):\d+ | '127\.0\.0\.1',\ \d+ )
    | (?P<id> \b[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}\b | (?<=\ at\ )0x[0-9a-f]+
            | \b(?:request|id|ID|pid)[ :=]+\d+ )
    | (?P<time> \b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+
              | \b\d+(?:\.\d+)?\ ?(?:ms|s|seconds)\b )
    | (?P<path> (?<![^\s"'(])(?:file://)?/[^\s"']*/(?:site-packages|node_modules)/ )
    | (?P<version> (?<=errors\.pydantic\.dev/)[\d.]+ )
    """,
    re.VERBOSE,
)
