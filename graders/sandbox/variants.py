"""Many versions of one text, which a sandbox can build together and run in any combination."""

from collections.abc import Sequence
from dataclasses import dataclass

from graders.diffs import TextChange, line_before, spliced
from graders.sandbox.messages import Outcome

Pick = Sequence[int]  # indices of changes that do not overlap. With none, it is the base text


@dataclass(frozen=True, eq=False)
class Variants:
    """A text and possible changes to it, the likeliest first. A build is cached by identity."""

    base: str
    changes: Sequence[Sequence[TextChange]]

    def splices(self, pick: Pick) -> list[TextChange]:
        return [splice for index in pick for splice in self.changes[index]]

    def text(self, pick: Pick) -> str:
        return spliced(self.base, self.splices(pick))

    def in_base_lines(self, pick: Pick, outcome: Outcome, path: str) -> Outcome:
        """Renumber the lines in an outcome of `text(pick)`, so that they refer to the base text."""
        splices, coverage = self.splices(pick), outcome.observed
        if coverage and coverage.lines:
            lines = frozenset(line_before(self.base, splices, line) for line in coverage.lines)
            coverage = coverage._replace(lines=lines)
        stack = tuple(
            frame._replace(line=line_before(self.base, splices, frame.line))
            if frame.file == path
            else frame
            for frame in outcome.stack
        )
        return outcome._replace(stack=stack, observed=coverage)
