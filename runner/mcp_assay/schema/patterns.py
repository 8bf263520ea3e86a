"""ECMA-262 patterns: their structure, matching them, and finding strings that match.

A plain regular expression is matched by jsonschema-rs, in linear time. Any other pattern needs
regress, which follows ECMA-262 to the letter but backtracks, and so runs in a child process.
"""

import math
import re
import string
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from random import Random
from typing import Any, TypeAlias

import regress

from mcp_assay.schema import evaluator
from mcp_assay.schema.values import SchemaError, as_text, brief, without_surrogates

MAX_NESTING = 50
MAX_LENGTH = 100_000
_MAX_PLAIN_WIDTH = 2000
# Work below these takes a few milliseconds, and far less stack than a thread has.
_CHEAP_WEIGHT, _CHEAP_LENGTH, _CHEAP_PRODUCT = 100_000, 20_000, 5_000_000

_ATTEMPTS = 40
_USUAL = string.ascii_letters + string.digits + "-_" + string.punctuation + " "

_MAX_STATES = 3000
_MAX_STEPS = 50_000

# A pattern that names only ASCII can tell no more than three sorts of other character apart:
# spaces, line ends and the rest. Readable characters come first, to be used in examples.
_ALPHABET = "".join(
    dict.fromkeys([*string.ascii_letters, *string.printable, *"é\xa0\u2028", *map(chr, range(128))])
)
_NAMES_ONLY_ASCII = re.compile(
    r"(?:[\0-\[\]-\x7f]|\\(?:x|u00)[0-7][0-9a-fA-F]|\\[bdDfnrsStvwW]|\\[ -/:-@\[-`{-~])+"
)
_MATCHED = frozenset([-1])


def search(pattern: str, text: str) -> bool:
    """Whether the pattern is found anywhere in the text."""
    keyword, weight = keyword_for(pattern)
    return bool(evaluate(as_text({keyword: pattern}), as_text(text), weight))


def evaluate(schema: str, value: str, weight: float, explain: bool = False) -> Any:
    """Asks the evaluator. The weight bounds the schema's work for each character of the value."""
    size = len(value)
    is_cheap = weight < _CHEAP_WEIGHT and size < _CHEAP_LENGTH and weight * size < _CHEAP_PRODUCT
    reply = (evaluator.answer if is_cheap else evaluator.child.answer)(schema, value, explain)
    if isinstance(reply, str):
        raise SchemaError(reply)
    return reply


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
    alternatives: Sequence[Sequence["Term"]]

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
                raise SchemaError(f"a pattern nests groups more than {MAX_NESTING} deep")
        elif token["close"] and len(groups) > 1:
            group = Group(*groups.pop())
            groups[-1][1][-1].append(group)
        elif token["bar"]:
            alternatives.append([])
        elif token["repeat"] and terms and not isinstance(terms[-1], Repeat):
            terms[-1] = Repeat(terms[-1], *_counts(token))
        elif token["anchor"]:
            terms.append(Anchor(token[0]))
        else:
            terms.append((Backreference if token["backreference"] else Character)(token[0]))
    return Group(*groups[0])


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


@lru_cache(maxsize=4096)
def check(pattern: str) -> None:
    """Raises SchemaError unless the pattern is valid, with the Unicode flag or without."""
    parse(pattern)  # It refuses a depth that would overflow the stack of regress.
    if len(pattern) > _MAX_PLAIN_WIDTH:
        evaluate(as_text({evaluator.BACKTRACKING: pattern}), "null", math.inf)
    elif _fault(pattern, "u") and (fault := _fault(pattern, "")):
        raise SchemaError(f"{brief(pattern)} is not an ECMA-262 pattern: {fault}")


def _fault(pattern: str, flags: str) -> str | None:
    try:
        regress.Regex(without_surrogates(pattern), flags)
    except regress.RegressError as error:
        return str(error)
    return None


@lru_cache(maxsize=4096)
def keyword_for(pattern: str) -> tuple[str, float]:
    """The keyword by which the evaluator matches a pattern, and the weight of that work."""
    check(pattern)
    width = _width(parse(pattern))
    if max(width, len(pattern)) <= _MAX_PLAIN_WIDTH and not _fault(pattern, "u"):
        return "pattern", width
    return evaluator.BACKTRACKING, math.inf


def _width(term: Term) -> float:
    """The size of a plain term with its repeats written out. Any other term is infinite."""
    match term:
        case Character(source):
            return 10 if "\\p" in source.lower() else 1
        case Anchor("^" | "$"):
            return 1
        case Repeat(body, least, most):
            return _width(body) * max(1, least if most == math.inf else most)
        case Group("" | "(" | "(?:", alternatives):
            return 1 + sum(_width(each) for terms in alternatives for each in terms)
    return math.inf


def exactly(pattern: str, texts: Iterable[str]) -> str:
    """A plain pattern that matches the same of these texts as the given one does."""
    found = (without_surrogates(text) for text in sorted(texts) if search(pattern, text))
    return "|".join("^" + "".join(f"\\u{{{ord(c):x}}}" for c in t) + "$" for t in found) or "[]"


def strings_for(pattern: str, length: int) -> Iterator[str]:
    """Strings near this length that are likely to match, plain ones first."""
    tree = parse(pattern)
    least = shortest(tree)
    if max(least, length) > MAX_LENGTH:
        return
    yield _StringWriter(length - least, None).write(tree)
    for seed in range(_ATTEMPTS if max(least, length) < 1000 else 2):
        yield _StringWriter(max(0, length - least) + seed % 2 * seed // 4, Random(seed)).write(tree)


class _StringWriter:
    def __init__(self, spare: int, random: Random | None) -> None:
        self._spare = spare
        self._random = random

    def write(self, term: Term) -> str:
        if isinstance(term, Character):
            characters = _characters(term.source)
            return characters[self._pick(len(characters))] if characters else ""
        if isinstance(term, Repeat):
            return self._repeat(term)
        if not isinstance(term, Group) or term.looks_around:
            return ""
        sized = [(sum(map(shortest, terms)), terms) for terms in term.alternatives]
        sized.sort(key=lambda each: each[0])
        size, terms = sized[self._pick(len(sized))]
        if size > MAX_LENGTH:
            return ""
        self._spare -= size - sized[0][0]
        return "".join(map(self.write, terms))

    def _repeat(self, term: Repeat) -> str:
        size = shortest(term.body)
        least = term.least if size else min(term.least, 1)
        extra = int(min(term.most - least, max(0, self._spare) // size if size else 1))
        if self._random and self._random.random() < 0.3:
            extra = self._pick(extra + 1)
        self._spare -= extra * size
        return "".join(self.write(term.body) for _ in range(least + extra))

    def _pick(self, count: int) -> int:
        # Only `random()` is promised to give the same numbers in every Python release.
        return int(self._random.random() * count) if self._random else 0


@lru_cache(maxsize=1024)
def _characters(source: str) -> str:
    """Characters that a literal, escape or class matches: the usual ones, if it has any."""
    if len(source) == 1 and source != ".":
        return source
    rare = chain(source, "\t\n\r", map(chr, range(0xA0, 0x3100)), "\u4e00\uac00\U0001f600")
    try:
        usual = "".join(c for c in _USUAL if search(source, c))
        return usual or "".join(islice((c for c in rare if search(source, c)), 1))
    except SchemaError:
        return ""


class UndecidedError(Exception):
    """A pattern is not a plain regular expression, or the search is too large."""


def shortest_string(
    matching: Iterable[str], failing: Iterable[str], least: int, most: float
) -> str | None:
    """A string of a length in range that matches the first patterns and none of the second.

    None means that there is no such string. Raises UndecidedError rather than guess.
    """
    wanted = [(_automaton(p), True) for p in matching] + [(_automaton(p), False) for p in failing]
    classes = [characters for automaton, _ in wanted for characters in automaton.classes]
    sorts: dict[tuple[bool, ...], str] = {}
    for character in _ALPHABET:
        sorts.setdefault(tuple(character in each for each in classes), character)
    pending = deque([("", tuple(automaton.start for automaton, _ in wanted))])
    seen = set()
    for _ in range(_MAX_STEPS // len(sorts)):
        if not pending:
            return None
        text, states = pending.popleft()
        pairs = list(zip(wanted, states, strict=True))
        if least <= len(text) <= most and all(a.ends(s, not text) == w for (a, w), s in pairs):
            return text
        for character in sorts.values() if len(text) < most else ():
            following = tuple(automaton.step(state, character) for (automaton, _), state in pairs)
            if (key := (following, min(len(text) + 1, least))) not in seen:
                seen.add(key)
                pending.append((text + character, following))
    raise UndecidedError


class _Automaton:
    """Thompson's construction, run on sets of states, for a search anywhere in the text."""

    def __init__(self, pattern: str) -> None:
        # An edge takes one of a set of characters, or none at all: always, at "^" or at "$".
        self._edges: list[list[tuple[frozenset[str] | str, int]]] = [[]]
        self._steps: dict[tuple[frozenset[int], str], frozenset[int]] = {}
        self.classes: set[frozenset[str]] = set()
        self._final = self._add(parse(pattern), 0)
        self.start = self._closure({0}, "^")

    def step(self, states: frozenset[int], character: str) -> frozenset[int]:
        if states is _MATCHED:
            return states
        if (states, character) not in self._steps:
            edges = (edge for state in states for edge in self._edges[state])
            reached = {to for on, to in edges if isinstance(on, frozenset) and character in on}
            self._steps[states, character] = self._closure(reached | {0}, "")
        return self._steps[states, character]

    def ends(self, states: frozenset[int], is_empty: bool) -> bool:
        return states is _MATCHED or self._closure(states, "^$" if is_empty else "$") is _MATCHED

    def _closure(self, states: Iterable[int], anchors: str) -> frozenset[int]:
        reached = set(states)
        pending = list(reached)
        while pending:
            for on, to in self._edges[pending.pop()]:
                if isinstance(on, str) and on in anchors and to not in reached:
                    reached.add(to)
                    pending.append(to)
        return _MATCHED if self._final in reached else frozenset(reached)

    def _after(self, state: int, on: frozenset[str] | str = "") -> int:
        if len(self._edges) > _MAX_STATES:
            raise UndecidedError
        self._edges[state].append((on, len(self._edges)))
        self._edges.append([])
        return len(self._edges) - 1

    def _join(self, states: list[int]) -> int:
        joined = self._after(states[0])
        for state in states[1:]:
            self._edges[state].append(("", joined))
        return joined

    def _add(self, term: Term, state: int) -> int:
        """Adds a term after a state, and returns the state at its end."""
        match term:
            case Character(source) if _NAMES_ONLY_ASCII.fullmatch(source):
                self.classes.add(characters := _class(source))
                return self._after(state, characters)
            case Anchor("^" | "$" as anchor):
                return self._after(state, anchor)
            case Repeat():
                return self._add_repeat(term, state)
            case Group(opening, alternatives) if not term.looks_around and (
                opening == "(?:" or not opening.endswith(":")
            ):
                ends = []
                for terms in alternatives:
                    ends.append(self._after(state))
                    for each in terms:
                        ends[-1] = self._add(each, ends[-1])
                return self._join(ends)
        raise UndecidedError

    def _add_repeat(self, term: Repeat, state: int) -> int:
        for _ in range(term.least):
            state = self._add(term.body, state)
        if term.most == math.inf:
            loop = self._after(state)
            self._edges[self._add(term.body, loop)].append(("", loop))
            return self._after(loop)
        ends = [state]
        for _ in range(int(term.most) - term.least):
            ends.append(self._add(term.body, ends[-1]))
        return self._join(ends)


_automaton = lru_cache(maxsize=256)(_Automaton)


@lru_cache(maxsize=1024)
def _class(source: str) -> frozenset[str]:
    if len(source) == 1 and source != ".":
        return frozenset(source)
    return frozenset(character for character in _ALPHABET if search(source, character))
