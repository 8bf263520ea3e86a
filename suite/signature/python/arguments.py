"""Each function returns the repr of what it received, which shows the types as well."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import Enum, IntEnum
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field


class Colour(Enum):
    RED = "red"
    GREEN = "green"


class Rank(IntEnum):
    LOW = 0
    HIGH = 1


def primitives(text: str, count: int, ratio: float, on: bool):
    return repr([text, count, ratio, on])


def defaults(
    city: str,
    days: int = 3,
    *,
    metric: bool = True,
    note: str | None = "none",
    tags: list[str] = Field(default_factory=list),  # noqa: B008
):
    return repr([city, days, metric, note, tags])


def unions(key: int | str, limit: int | None, after: str | None = None):
    return repr([key, limit, after])


def choices(colour: Colour, rank: Rank, mode: Literal["fast", "safe"] = "safe"):
    return repr([colour, rank, mode])


def containers(ids: list[int], point: tuple[float, str], tags: set[str], stock: dict[str, int]):
    return repr([ids, point, tags, stock])


def constraints(
    size: Annotated[int, Field(ge=1, le=50)],
    code: str = Field("ab", pattern="^[a-z]{2}$"),
):
    return repr([size, code])


def encoded(day: date, at: datetime, span: timedelta, key: UUID, price: Decimal, raw: bytes):
    return repr([day, at.isoformat(), span, key.int, price, raw])


def aliased(sender: Annotated[str, Field(alias="from")]):
    return repr([sender])


def validation_aliased(page_size: Annotated[int, Field(validation_alias="pageSize")]):
    return repr([page_size])


def optional_text(body: str | None):
    return repr([body])


def unannotated(value, count: int):
    return repr([value, count])


def positional(count: int, /):
    return repr([count])
