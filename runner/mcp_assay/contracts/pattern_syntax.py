"""The shape of an ECMA-262 pattern: enough to bound its cost and to build a string from it.

Whether a pattern is valid, and what it matches, is for regress to say.
"""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from mcp_assay.contracts.schema_problem import SchemaProblem

MAX_NESTING = 50


@dataclass(frozen=True)
class Character:
    """A literal, an escape, a class or the dot."""

    source: str


@dataclass(frozen=True)
class Anchor:
    source: str


@dataclass(frozen=True)
class Backreference:
    source: str


@dataclass(frozen=True)
class Repeat:
    body: "Term"
    least: int
    most: float


@dataclass(frozen=True)
class Group:
    opening: str
    alternatives: tuple[tuple["Term", ...], ...]

    @property
    def looks_around(self) -> bool:
        return self.opening in ("(?=", "(?!", "(?<=", "(?<!")


Term: TypeAlias = Character | Anchor | Backreference | Repeat | Group

_TOKEN = re.compile(
    r"""
      (?P<open> \( (?: \? (?: <?[=!] | <[^>()]*> | [a-z-]*: ) )? )
    | (?P<close> \) )
    | (?P<bar> \| )
    | (?P<repeat> (?: [*+?] | \{ (?P<least>[0-9]+) (?P<comma>,)? (?P<most>[0-9]*) \} ) \?? )
    | (?P<anchor> [$^] | \\[bB] )
    | (?P<backreference> \\[1-9][0-9]* | \\k<\w*> )
    | \[ (?: \\. | [^]\\] )* \]
    | \\ (?: [pPu]\{[\w=]*\} | u[0-9a-fA-F]{4} | x[0-9a-fA-F]{2} | c[a-zA-Z] | . )
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_SHORTHANDS = {"*": (0, math.inf), "+": (1, math.inf), "?": (0, 1)}


@lru_cache(maxsize=1024)
def parse(pattern: str) -> Group:
    groups: list[tuple[str, list[list[Term]]]] = [("", [[]])]
    for token in _TOKEN.finditer(pattern):
        alternatives = groups[-1][1]
        terms = alternatives[-1]
        if token["open"]:
            groups.append((token[0], [[]]))
            if len(groups) > MAX_NESTING:
                raise SchemaProblem(f"a pattern nests groups more than {MAX_NESTING} deep")
        elif token["close"] and len(groups) > 1:
            group = _group(*groups.pop())
            groups[-1][1][-1].append(group)
        elif token["bar"]:
            alternatives.append([])
        elif token["repeat"] and terms and not isinstance(terms[-1], Repeat):
            terms[-1] = Repeat(terms[-1], *_counts(token))
        elif token["anchor"]:
            terms.append(Anchor(token[0]))
        else:
            terms.append((Backreference if token["backreference"] else Character)(token[0]))
    return _group(*groups[0])


def _group(opening: str, alternatives: list[list[Term]]) -> Group:
    return Group(opening, tuple(map(tuple, alternatives)))


def _counts(token: re.Match[str]) -> tuple[int, float]:
    if not token["least"]:
        return _SHORTHANDS[token[0][0]]
    least = int(min(float(token["least"]), 2**53))
    return least, float(token["most"] or math.inf) if token["comma"] else least


def shortest(term: Term) -> int:
    """The fewest characters that a term can consume."""
    if isinstance(term, Repeat):
        return term.least * shortest(term.body)
    if isinstance(term, Group) and not term.looks_around:
        return min(sum(map(shortest, terms)) for terms in term.alternatives)
    return int(isinstance(term, Character))


def worst_case_steps(pattern: Group, length: int) -> float:
    """An upper bound on what a backtracking search does on a text of this length."""
    anchored = all(terms[:1] == (Anchor("^"),) for terms in pattern.alternatives)
    steps = _cost(pattern, length)[1]
    return steps + length if anchored else steps * (length + 1)


def _cost(term: Term, length: int) -> tuple[float, float]:
    """In how many ways a term can match at one position, and the steps it takes to try all."""
    if isinstance(term, Repeat):
        if shortest(term.body) == 0:
            return math.inf, math.inf  # regress can loop for ever on `((a*)*)*b`.
        ways, steps = _cost(term.body, length)
        rounds = max(1, term.least, min(term.most, term.least + length))
        if ways == 1:
            return rounds - term.least + 1, rounds * steps
        ways = 2 * ways**rounds if rounds * math.log2(ways) < 64 else math.inf
        return ways, ways * steps
    if not isinstance(term, Group):
        return 1, length + 1 if isinstance(term, Backreference) else 1
    all_ways, all_steps = 0.0, 1.0
    for terms in term.alternatives:
        ways_so_far = 1.0
        for each in terms:
            ways, steps = _cost(each, length)
            all_steps += ways_so_far * steps
            ways_so_far *= ways
        all_ways += ways_so_far
    return 1 if term.looks_around else all_ways, all_steps + all_ways
