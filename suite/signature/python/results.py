import typing
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from typing import Generic, NotRequired, TypeVar
from uuid import UUID

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

Item = TypeVar("Item")


class State(Enum):
    OPEN = "open"


class Line(BaseModel):
    sku: str = Field(alias="SKU")
    note: str | None = None


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    state: State = State.OPEN


class Stamp(BaseModel):
    day: date
    at: datetime
    span: timedelta
    key: UUID
    price: Decimal
    raw: bytes


class Totals(typing.TypedDict):
    count: int
    mean: float | None


class Partial(TypedDict):
    count: int
    note: NotRequired[str]


@dataclass
class Point:
    x: int
    y: int = 0


@dataclass
class Route:
    start: Point
    stops: list[Point] = field(default_factory=list)


class Plain:
    name: str

    def __init__(self, name: str) -> None:
        self.name = name


def model() -> Page[Line]:
    return Page[Line](items=[Line(SKU="a-1")])


async def encoded() -> Stamp:
    return Stamp(
        day=date(2024, 2, 29),
        at=datetime(2025, 1, 12, 15, tzinfo=UTC),
        span=timedelta(seconds=30),
        key=UUID(int=42),
        price=Decimal("1.10"),
        raw=b"abc",
    )


def typed_dict() -> Totals:
    return {"count": 0, "mean": None}


def partial() -> Partial:
    return {"count": 0}


def data_class() -> Route:
    return Route(Point(1), [Point(2, 3)])


def plain_class() -> Plain:
    return Plain("ada")


def mapping() -> dict[str, int]:
    return {"a": 0, "result": 1}
