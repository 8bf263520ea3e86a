from __future__ import annotations

from pydantic import BaseModel

calls = []


class Parcel(BaseModel):
    grams: int


def weigh(parcel: Parcel, unit: str = "g") -> Parcel:
    """Weighs a parcel."""
    calls.append(parcel)
    return parcel


async def count() -> int:
    return len(calls)
