import os
import threading


def exits() -> str:
    os._exit(3)


def hangs() -> str:
    threading.Event().wait()
    return "never"


def _private(_name: str) -> str:
    return _name
