import subprocess


def unfinished_line() -> str:
    print("working...", end="", flush=True)
    return "done"


def whole_line() -> str:
    print("working...", flush=True)
    return "done"


def child_process() -> str:
    subprocess.run(["echo", "working..."], check=True)
    return "done"
