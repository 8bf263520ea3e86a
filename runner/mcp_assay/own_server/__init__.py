"""The user's own server: how it is named, its secrets, and what it must not send back."""
