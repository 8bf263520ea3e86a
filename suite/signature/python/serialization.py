"""Models that are not written out in the form in which they are read."""

from datetime import date

from pydantic import BaseModel, ConfigDict, Field, computed_field, field_serializer


class Crate(BaseModel):
    weight_g: int = Field(serialization_alias="weightGrams")


class Parcel(BaseModel):
    weight_g: int = Field(validation_alias="weightGrams")


class Square(BaseModel):
    model_config = ConfigDict(extra="forbid")
    side: int

    @computed_field
    def area(self) -> int:
        return self.side**2


class Account(BaseModel):
    name: str
    password: str = Field(exclude=True)


class Visit(BaseModel):
    day: date

    @field_serializer("day")
    def as_year(self, day: date) -> int:
        return day.year


class Count(BaseModel):
    count: int


def crate() -> Crate:
    return Crate(weight_g=250)


def parcel() -> Parcel:
    return Parcel(weightGrams=250)


def square() -> Square:
    return Square(side=2)


def account() -> Account:
    return Account(name="ada", password="hunter2")


def visit() -> Visit:
    return Visit(day=date(2024, 2, 29))


def count() -> Count:
    return Count(count=1)


def altered() -> Count:
    result = Count(count=1)
    result.count = "many"
    return result


def mean() -> float:
    return float("nan")
