"""The errors that a user is meant to read."""


class KataError(Exception):
    """Bad input or a bad environment: says the cause and the next step, and exits with 2."""

    def __init__(self, cause: str, next_step: str) -> None:
        super().__init__(f"{cause} {next_step}")
        self.cause = cause
        self.next_step = next_step


class Cancelled(Exception):
    """A grading was dropped by its caller, because a newer one replaces it."""
