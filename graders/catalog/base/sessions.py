"""Katas that ask for a class. An input is a list of calls, the constructor's first."""

from collections.abc import Iterator, Sequence
from typing import Any

from graders.catalog.base.kata import Args, Kata, Trial
from graders.catalog.base.shrinking import sublists
from graders.text import clip


class SessionKata(Kata):
    """The answer is the list of what the queries returned."""

    driver = "session"

    def is_query(self, call: tuple[Any, ...]) -> bool:
        return any(m.name == call[0] and m.returns != "None" for m in self.signature.methods)

    def objection(self, trial: Trial, actual: Any) -> str | None:
        if not isinstance(actual, list):
            return ""
        queries = filter(self.is_query, trial.args)
        for query, expected, given in zip(queries, trial.expected, actual):
            if type(given) is not type(expected) or given != expected:
                return f"{_text(query)} gave {clip(repr(given), 60)}, not {expected!r}."
        return None

    def narrowed(self, trial: Trial, actual: Any) -> Iterator[Args]:
        """The first query that went wrong, without the others."""
        queries = [at for at, call in enumerate(trial.args) if self.is_query(call)]
        answers = zip(queries, trial.expected, actual if isinstance(actual, list) else ())
        for at in [at for at, expected, given in answers if given != expected][:1]:
            yield (*self.without_queries(trial.args[:at]), trial.args[at])

    def simpler(self, args: Args) -> Iterator[Args]:
        for calls in sublists(args[1:]):
            yield (args[0], *calls)

    def call_text(self, args: Args, callee: str) -> str:
        (_, *values), *calls = args
        lines = [f"it = {_text((callee, *values))}", *(f"it.{_text(call)}" for call in calls)]
        return "\n".join(lines)

    def sole_answer(self, value: Any) -> Any:
        return value[0] if isinstance(value, list) and len(value) == 1 else value

    def without_queries(self, args: Args) -> Args:
        return tuple(call for call in args if not self.is_query(call))


def _text(call: Sequence[Any]) -> str:
    return f"{call[0]}({', '.join(map(repr, call[1:]))})"
