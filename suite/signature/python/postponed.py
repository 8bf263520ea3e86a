"""Every annotation here is a string until the SDK evaluates it."""

from __future__ import annotations

from pydantic import BaseModel


def postponed(size: Size, count: int | None = None):
    return repr([size, count])


class Size(BaseModel):
    width: int
