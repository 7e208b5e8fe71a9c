"""The error for a problem file that cannot be used as it is."""

import ast


class Mistake(Exception):
    """Something is wrong on a line. Whoever knows the file turns it into a `ProblemError`."""

    def __init__(self, place: ast.stmt | ast.expr | ast.arg | int, title: str, advice: str) -> None:
        super().__init__(title)
        self.line = place if isinstance(place, int) else place.lineno
        self.title = title
        self.advice = advice
