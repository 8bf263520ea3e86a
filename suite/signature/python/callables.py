import asyncio
import functools
from typing import Annotated

from pydantic import Field


def plain(n: int):
    return f"plain {n}"


async def awaited(n: int):
    await asyncio.sleep(0)
    return f"awaited {n}"


class Counter:
    total = 0

    def add(self, n: int):
        self.total += n
        return f"total {self.total}"


method = Counter().add


def shouting(function):
    @functools.wraps(function)
    async def wrapper(*positional, **named):
        return function(*positional, **named).upper()

    return wrapper


decorated = shouting(plain)


def collect(item: str, seen: list[str] = []):  # noqa: B006
    seen.append(item)
    return repr(seen)


def documented(city: Annotated[str, Field(description="Where to look")], days: int = 3):
    """Forecast the weather."""
