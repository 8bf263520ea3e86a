title: No steps  # refused: is missing the key "steps"
