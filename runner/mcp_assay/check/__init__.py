"""Commands that start from what the user's own server lists: `check`, `pin` and `diff`."""
