def report():
    return "é🦀x" * 100_000 + "end"
