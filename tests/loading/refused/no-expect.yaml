title: No expect
steps: [connect, list]  # refused: there is no "expect"
