"""Each function returns the repr of what it received, which shows the types as well."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict


class Query(TypedDict):
    text: str
    limit: NotRequired[int]


@dataclass
class Point:
    x: int
    y: int = 0


class Line(BaseModel):
    sku: str = Field(alias="SKU")
    count: int = 1


class Order(BaseModel):
    lines: list[Line]


class Node(BaseModel):
    name: str
    children: list["Node"] = []


class Circle(BaseModel):
    kind: Literal["circle"]
    radius: int


class Square(BaseModel):
    kind: Literal["square"]
    side: int


def records(query: Query, point: Point):
    return repr([query, point])


def nested(order: Order):
    return repr(order)


def recursive(root: Node):
    return repr(root)


def tagged(shape: Annotated[Circle | Square, Field(discriminator="kind")]):
    return repr(shape)
