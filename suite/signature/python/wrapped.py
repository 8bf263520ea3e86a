"""Return types that are not objects."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field


class Row(BaseModel):
    id: int


def text() -> str:
    return ""


def count() -> Annotated[int, Field(le=9)]:
    return 0


def flag() -> bool:
    return False


def nothing() -> None:
    return None


def maybe() -> Row | None:
    return None


def choice() -> Literal["yes", "no"]:
    return "no"


def rows() -> list[Row]:
    return [Row(id=2), Row(id=1)]


def no_rows() -> list[Row]:
    return []


def pair() -> tuple[int, str]:
    return 1, "a"


def by_number() -> dict[int, str]:
    return {1: "a"}


def too_many() -> Annotated[int, Field(le=9)]:
    return 10


def forgotten() -> Row:
    return None
