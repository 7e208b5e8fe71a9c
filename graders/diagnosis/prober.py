"""The diagnosis's one way to the sandbox. Each call gets a freshly loaded file, and is charged."""

import time
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from graders.catalog.base.kata import Args, Kata
from graders.catalog.base.searching import SearchKata
from graders.graphs.words import Puzzle
from graders.judging import Run, judge
from graders.sandbox.entry import Entry, require_entry
from graders.sandbox.messages import Limits, Measure, Observe, Outcome, Record, Recur
from graders.sandbox.observers.log import Log, Work
from graders.sandbox.program import compile_program
from graders.sandbox.source import Source, read_source
from graders.sandbox.supervisor import Sandbox

_SMALL_INPUT = 3_000  # characters; a larger one gets a load case's limits
_MAX_LINES = 40_000
_MOST_COUNTED_LINES = 1_000_000

# Prices in the baseline machine's seconds. They are fixed, so that one file always gets as far.
_PER_CALL = 0.0004
_PER_CHARACTER = 0.5e-6  # of the input
_PER_RUNAWAY = 0.02
_PER_WATCHED_CALL = 0.008
_NOTICEABLE = 5  # only a call that takes this many times its price is charged by the clock


class NoEvidence(Exception):
    """The experiment cannot be run, or has had its share of work. The check stays silent."""


class ProbeLimits(NamedTuple):
    short: Limits  # ample for this solution's answers, and no more
    full: Limits  # what a small graded input gets
    load: Limits


class Prober:
    def __init__(
        self,
        kata: Kata,
        source: Source,
        entry: Entry,
        sandbox: Sandbox,
        limits: ProbeLimits,
        slowness: float,
    ) -> None:
        self.spent = 0.0
        self._kata = kata
        self._source = source
        self._entry = entry
        self._sandbox = sandbox
        self._limits = limits
        self._slowness = max(slowness, 1.0)  # one lucky calibration must not starve the checks
        self._deadline = float("inf")
        self._runs: dict[str, Run] = {}
        self._logs: dict[str, tuple[Log, Outcome]] = {}

    def __enter__(self) -> "Prober":
        return self

    def __exit__(self, *_: object) -> None:
        if "_hooked" in vars(self):
            self._hooked.close()

    @property
    def left_running(self) -> set[str]:
        """The kinds of thing that the solution started."""
        return self._sandbox.started

    def for_reference(self) -> "Prober":
        """A prober of the kata's reference. It can only count and time."""
        source, signature = read_source(self._kata.reference), self._kata.signature
        entry = require_entry(source, signature)
        sandbox = self._sandbox.twin(compile_program(source, entry, signature, hooked=True))
        prober = Prober(self._kata, source, entry, sandbox, self._limits, self._slowness)
        prober._hooked = sandbox
        return prober

    def allow(self, seconds: float) -> None:
        """Once this much more is spent, new experiments raise NoEvidence."""
        self._deadline = self.spent + seconds

    def run(self, args: Args, earlier: Sequence[Args] = ()) -> Run:
        key = repr((earlier, args))
        if key not in self._runs:
            outcome, started = self.call(args, earlier), time.thread_time()
            self._runs[key] = judge(self._kata, self._kata.trial(args), outcome)
            self._charge(time.thread_time() - started, _PER_CALL)  # the oracle may search far
        return self._runs[key]

    def call(self, args: Args, earlier: Sequence[Args] = ()) -> Outcome:
        """As `run`, but neither remembered nor judged."""
        limits = self._for(args, self._limits.short)
        return self._execute(self._sandbox, [*earlier, args], limits)[-1]

    def run_in_full(self, args: Args) -> Run:
        """With the limits that a graded case would get, whatever has been spent."""
        outcome = self._charged(self._sandbox, [args], self._for(args, self._limits.full))[-1]
        return judge(self._kata, self._kata.trial(args), outcome)

    def ask(self, puzzle: Puzzle, like: Run | None = None) -> Run:
        """Runs a word puzzle, whatever form this kata's input takes."""
        args = isinstance(self._kata, SearchKata) and self._kata.pose(puzzle, like and like.args)
        if not args:
            raise NoEvidence
        return self.run(args)

    def probe(self, sketch: Puzzle | str, letters: str | None = None) -> Run:
        """As `ask`, for a puzzle drawn in a, b, c and d."""
        if not isinstance(self._kata, SearchKata):
            raise NoEvidence
        puzzle = Puzzle.parse(sketch) if isinstance(sketch, str) else sketch
        return self.ask(self._kata.vocabulary.dress(puzzle, letters))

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
            request = Record(self._kata.states(args) | states, max_lines)
            full = self._limits.full
            limits = full._replace(seconds=full.seconds * 2, patience=0.1)
            sandbox = self._hooked if lookups else self._sandbox
            outcome = self._execute(sandbox, [args], limits, request)[-1]
            if outcome.observed is None:
                raise NoEvidence
            self._logs[key] = outcome.observed, outcome
        return self._logs[key]

    def record_again(self, run: Run) -> tuple[Log, Outcome]:
        """Repeats a run under the recorder, and cuts it short if it never returned."""
        return self.record(run.args, max_lines=_MAX_LINES if run.outcome.returned else 4_000)

    def log(self, run: Run) -> Log:
        """What the solution did in that run; an empty log if that cannot be seen."""
        try:
            return self.record_again(run)[0]
        except NoEvidence:
            return Log([], [], {}, {}, {}, {}, None, False)

    def last_line(self, run: Run) -> int | None:
        """The line at which that run returned, raised or was stopped."""
        if not run.outcome.returned:
            return run.outcome.last_line_in(self._sandbox.program.path)
        return self.log(run).last_line

    def count(self, args: Args, *, scans: bool = True) -> Work:
        """The lines that a call runs and, with `scans`, the list items that it goes through."""
        sandbox = self._hooked if scans else self._sandbox
        work, outcome = self._measure(sandbox, args, Measure(_MOST_COUNTED_LINES))
        if not outcome.returned:
            raise NoEvidence
        return work

    def recurring_loop(
        self, args: Args, loops: dict[int, tuple[int, frozenset[str]]]
    ) -> int | None:
        """The line of a loop that, on this input, gets back to its test with nothing changed."""
        request = Recur(loops, _MAX_LINES)
        line: int | None = self._execute(self._sandbox, [args], self._limits.full, request)[
            -1
        ].observed
        return line

    def seconds_for(self, args: Args) -> float:
        outcome = self._charged(self._sandbox, [args], self._limits.load)[-1]
        if not outcome.returned:
            raise NoEvidence
        return outcome.seconds

    def time_by_line(self, args: Args) -> Work:
        return self._measure(self._sandbox, args, Measure(_MOST_COUNTED_LINES, by_time=True))[0]

    @cached_property
    def _hooked(self) -> Sandbox:
        """The solution with its look-ups and list scans made visible."""
        program = compile_program(self._source, self._entry, self._kata.signature, hooked=True)
        return self._sandbox.twin(program)

    def _for(self, args: Args, limits: Limits) -> Limits:
        return limits if len(repr(args)) < _SMALL_INPUT else self._limits.load

    def _measure(self, sandbox: Sandbox, args: Args, request: Measure) -> tuple[Work, Outcome]:
        """Never refused: half a curve would be worse than a late one."""
        outcome = self._charged(sandbox, [args], self._limits.load, request)[-1]
        return outcome.observed or Work({}, {}), outcome

    def _execute(
        self, sandbox: Sandbox, inputs: list[Args], limits: Limits, observe: Observe | None = None
    ) -> list[Outcome]:
        if self.spent >= self._deadline:
            raise NoEvidence
        return self._charged(sandbox, inputs, limits, observe)

    def _charged(
        self, sandbox: Sandbox, inputs: list[Args], limits: Limits, observe: Observe | None = None
    ) -> list[Outcome]:
        outcomes = sandbox.run(inputs, limits, reload=True, observe=observe)
        for args, outcome in zip(inputs, outcomes):
            usual = (
                _PER_RUNAWAY if outcome.ran_away else _PER_WATCHED_CALL if observe else _PER_CALL
            )
            self._charge(outcome.cost + sandbox.reload_seconds, usual)
            self.spent += len(repr(args)) * _PER_CHARACTER
        return outcomes

    def _charge(self, seconds: float, price: float) -> None:
        taken = seconds / self._slowness
        self.spent += taken if taken > _NOTICEABLE * price else price
