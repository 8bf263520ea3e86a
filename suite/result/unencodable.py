from typing import Any


def fine():
    return "fine"


def surrogate():
    """As `os.listdir` gives the name of a file that is not in UTF-8."""
    return "caf\udce9"


def foreign() -> dict[str, Any]:
    return {"value": object()}
