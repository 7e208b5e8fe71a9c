"""Where checks run their experiments. Every call gets a freshly loaded file and a short limit."""

import time
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from graders.catalog.base.kata import Args, Kata
from graders.catalog.base.searching import SearchKata
from graders.graphs.words import Puzzle
from graders.judging import Run, brief, ending_text, judge
from graders.record import Verdict
from graders.sandbox.entry import Entry
from graders.sandbox.messages import Limits, Outcome, Record
from graders.sandbox.observers.log import Log
from graders.sandbox.program import compile_program
from graders.sandbox.source import Source
from graders.sandbox.supervisor import Sandbox
from graders.text import clip

_SMALL_INPUT = 3_000  # characters; a larger one gets a load case's limits
_MAX_LINES = 40_000


class NoEvidence(Exception):
    """The experiment cannot be run, or has had its share of time. The check stays silent."""


class Lab:
    def __init__(
        self,
        kata: Kata,
        source: Source,
        entry: Entry,
        sandbox: Sandbox,
        short_limits: Limits,
        full_limits: Limits,
        load_limits: Limits,
        slowness: float,
    ) -> None:
        self.kata = kata
        self.source = source
        self.entry = entry
        self.sandbox = sandbox
        self.load_limits = load_limits
        self.short_limits = short_limits
        self._full_limits = full_limits
        self._slowness = max(slowness, 1.0)  # one lucky calibration must not starve the checks

        # What the grading found.
        self.verdict = Verdict.PASSED
        self.survey: list[Run] = []  # every small input
        self.load_failures: list[Run] = []
        self.failure: Run | None = None  # the smallest
        self.earlier_calls: tuple[Args, ...] = ()  # which that failure needs before it

        self.is_explained = False  # a check has found an error
        self.exhibit: Args | None = None  # an input on which a check saw something worth replaying
        self.curves: dict[Any, Any] = {}  # growth.py's cache
        self._solution_seconds = 0.0
        self._deadline = float("inf")
        self._runs: dict[str, Run] = {}
        self._logs: dict[str, tuple[Log, Outcome]] = {}

    def __enter__(self) -> "Lab":
        return self

    def __exit__(self, *_: object) -> None:
        if "hooked" in vars(self):
            self.hooked.close()

    @cached_property
    def hooked(self) -> Sandbox:
        """The solution with its look-ups and list scans made visible."""
        program = compile_program(self.source, self.entry, self.kata.signature, hooked=True)
        return self.sandbox.twin(program)

    @property
    def failures(self) -> list[Run]:
        """The smallest failure, then the others on small inputs, shortest first."""
        others = [run for run in self.survey if not run.is_right]
        return [*filter(None, [self.failure]), *sorted(others, key=lambda r: len(repr(r.args)))]

    @property
    def spent(self) -> float:
        """CPU time, the solution's and ours, in the baseline machine's seconds."""
        return (self._solution_seconds + time.thread_time()) / self._slowness

    def allow(self, seconds: float) -> None:
        """Once this much more is spent, new experiments raise NoEvidence."""
        self._deadline = self.spent + seconds

    def run(self, args: Args, earlier: Sequence[Args] = ()) -> Run:
        key = repr((earlier, args))
        if key not in self._runs:
            limits = self.short_limits if len(repr(args)) < _SMALL_INPUT else self.load_limits
            outcome = self._execute(self.sandbox, [*earlier, args], limits)
            self._runs[key] = judge(self.kata, self.kata.trial(args), outcome)
        return self._runs[key]

    def run_in_full(self, args: Args) -> Run:
        """With the limits that a graded case would get."""
        limits = self._full_limits if len(repr(args)) < _SMALL_INPUT else self.load_limits
        outcome = self.sandbox.run([args], limits, reload=True)[-1]
        return judge(self.kata, self.kata.trial(args), outcome)

    def ask(self, puzzle: Puzzle, like: Run | None = None) -> Run:
        """Runs a word puzzle, whatever form this kata's input takes."""
        args = isinstance(self.kata, SearchKata) and self.kata.pose(puzzle, like and like.args)
        if not args:
            raise NoEvidence
        return self.run(args)

    def probe(self, sketch: Puzzle | str, letters: str | None = None) -> Run:
        """As `ask`, for a puzzle drawn in a, b, c and d."""
        if not isinstance(self.kata, SearchKata):
            raise NoEvidence
        puzzle = Puzzle.parse(sketch) if isinstance(sketch, str) else sketch
        return self.ask(self.kata.vocabulary.dress(puzzle, letters))

    def record(
        self,
        args: Args,
        *,
        lookups: bool = False,
        max_lines: int = _MAX_LINES,
        states: frozenset[str] = frozenset(),
    ) -> tuple[Log, Outcome]:
        """Follows the input's own states, and any others that are given."""
        key = repr((args, lookups, max_lines, sorted(states)))
        if key not in self._logs:
            request = Record(self.kata.states(args) | states, max_lines)
            limits = self._full_limits._replace(seconds=self._full_limits.seconds * 2, patience=0.1)
            sandbox = self.hooked if lookups else self.sandbox
            outcome = self._execute(sandbox, [args], limits, request)
            if outcome.observed is None:
                raise NoEvidence
            self._logs[key] = outcome.observed, outcome
        return self._logs[key]

    def record_again(self, run: Run) -> tuple[Log, Outcome]:
        """Repeats a run under the recorder, and cuts it short if it never returned."""
        return self.record(run.args, max_lines=_MAX_LINES if run.outcome.returned else 8_000)

    def log(self, run: Run) -> Log:
        """What the solution did in that run; an empty log if that cannot be seen."""
        try:
            return self.record_again(run)[0]
        except NoEvidence:
            return Log([], [], {}, {}, {}, {}, None, False)

    def last_line(self, run: Run) -> int | None:
        """The line at which that run returned, raised or was stopped."""
        if not run.outcome.returned:
            return run.outcome.last_line_in(self.sandbox.program.path)
        return self.log(run).last_line

    def code_at(self, line: int) -> str:
        lines = self.source.text.split("\n")
        return lines[line - 1].strip() if 0 < line <= len(lines) else ""

    def call_text(self, args: Args) -> str:
        methods = {name: node.name for name, node in self.entry.methods.items()}
        text = self.kata.call_text(args, self.entry.callee)
        for name, spelling in methods.items():
            text = text.replace(f".{name}(", f".{spelling}(")
        if self.entry.takes_self and not self.entry.owner:
            text = text.replace(f"{self.entry.callee}(", f"{self.entry.callee}(None, ", 1)
        return text

    def answer(self, run: Run) -> Any:
        return self.kata.sole_answer(run.value)

    def tell(self, run: Run) -> str:
        """What happened in a run, as a sentence without its full stop."""
        on = f"On {clip(self.kata.input_text(run.args), 110)}"
        if not run.outcome.returned:
            return f"{on} it {ending_text(run.outcome)}"
        expected = self.kata.shown(self.kata.sole_answer(run.expected))
        given, wanted = (brief(value, 1_000) for value in (self.answer(run), expected))
        if max(len(given), len(wanted)) > 60 and run.objection:  # too long to compare by eye
            return f"{on} the answer is wrong. {run.objection.removesuffix('.')}"
        return f"{on} it returned {clip(given, 60)}, not {clip(wanted, 60)}"

    def _execute(
        self, sandbox: Sandbox, inputs: list[Args], limits: Limits, observe: Record | None = None
    ) -> Outcome:
        if self.spent >= self._deadline:
            raise NoEvidence
        outcome = sandbox.run(inputs, limits, reload=True, observe=observe)[-1]
        self._solution_seconds += outcome.cost + sandbox.reload_seconds
        return outcome
