from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field


def _even(n: int) -> int:
    if n % 2:
        raise ValueError("must be even")
    return n


def piped(word: Annotated[int, BeforeValidator(len, json_schema_input_type=str)]) -> str:
    return "done"


def transformed(word: Annotated[str, Field(min_length=1), AfterValidator(len)]) -> str:
    return "done"


def refined(n: Annotated[int, AfterValidator(_even)]) -> str:
    return "done"
