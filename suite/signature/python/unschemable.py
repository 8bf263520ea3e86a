from collections.abc import Callable

from pydantic import BaseModel, Field


class Job(BaseModel):
    name: str
    hook: Callable[[], int] = Field(exclude=True)


class Opaque:
    def __str__(self) -> str:
        return "nightly"


def job() -> Job:
    return Job(name="nightly", hook=lambda: 1)


def opaque() -> Opaque:
    return Opaque()


def opaque_items() -> list[Opaque]:
    return [Opaque()]
