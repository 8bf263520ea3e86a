"""The parts of a peer's text that change from one run or machine to the next."""

import re

NOISE = re.compile(
    r"""
      (?P<port> (?: (?<=127\.0\.0\.1:) | (?<=localhost:) | (?<=\[::1\]:) | (?<='127\.0\.0\.1',\ ) )
                \d+ )
    | (?P<id> \b[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}\b )
    | (?P<number> (?: (?<=\brequest[ :=]) | (?<=\b(?:id|ID)[ :=]) | (?<=\bpid[ :=]) ) [ :=]*\d+ )
    | (?P<address> (?<=\ at\ 0x)[0-9a-f]+ )
    | (?P<time> \b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?
              | \b\d+(?:\.\d+)?(?=\ ?(?:ms|s|seconds)\b) )
    | (?P<path> (?: (?<![^\s"'(]) | (?<=file://) )
                (?: /[^\s"']{0,300}(?=/(?:site-packages|node_modules)/|/lib/python3)
                  | /(?:home|Users)/[^\s"'/]+(?=/)
                  | (?:/private)?(?:/tmp|/var/folders/[^\s/]+/[^\s/]+/T)
                    /(?:pytest-of-[^\s/]+/pytest-\d+|[^\s"'/]+(?=/)|tmp\w{8}) ) )
    | (?P<version> (?<=errors\.pydantic\.dev/)[\d.]+ | (?<=/lib/python)3\.\d+ )
    """,
    re.VERBOSE,
)
