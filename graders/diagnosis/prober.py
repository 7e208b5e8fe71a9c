"""Runs the experiments of a diagnosis. Each gets a freshly loaded file, and has a cost."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from graders.diagnosis.cost_model import (
    LINES_PER_CHARACTER,
    PER_RELOADED_LINE,
    PER_TRACED_LINE,
    CostModel,
)
from graders.diagnosis.counter import MAX_COUNTED_LINES, NoEvidence, WorkCounter, work_in
from graders.graphs.shapes import Shape
from graders.inputs.base import Args
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle
from graders.judging import Run, judge
from graders.languages.base import Submission
from graders.languages.registry import prepare_reference
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.log import Log, Work
from graders.sandbox.messages import (
    CountSteps,
    FindChangedArgument,
    FindEndlessLoop,
    Limits,
    MeasureWork,
    ObserverRequest,
    Outcome,
    RecordEvents,
)
from graders.sandbox.supervisor import Sandbox
from graders.tracing.trace import Trace

_MAX_SMALL_INPUT = 3_000  # characters; a larger one gets the limits of a large test
_GUARDED_LINES = 1_000  # searched for the line that changes an argument
_FEW_LINES = 3_000
_MAX_LINES = 40_000
_SHORT_RECORDING = 4_000  # lines
# Reading this many can take the grader several seconds, so later recordings are short ones.
_MANY_EVENTS = 80_000
_CLOCK_FACTOR = 4  # the clock stops a counted call only at this many times its price
# CPU time beyond a budget, after which it ends early. The cost model misses work in built-ins.
_BACKSTOP_SECONDS = 5.0


class ProbeLimits(NamedTuple):
    """The limits for experiments, and what the tests showed about how the solution hangs."""

    cost_model: CostModel
    short: Limits  # just enough for the calls of this solution that return
    full: Limits  # those of a small test
    large: Limits
    speed: MachineSpeed
    may_run_away: bool  # it ran out of time or memory, so calls are stopped by a count of lines
    escapes_the_count: bool  # it ran out of time inside built-ins, so no call gets the full limit
    gets_stuck: bool  # it had to be killed, so there are no experiments at all

    def counted(self, inputs: Iterable[Args], limits: Limits) -> tuple[Limits, CountSteps]:
        """Return a limit on lines, with a time limit so long that the count is reached first."""
        lines = max(map(self.cost_model.max_lines, inputs))
        backstop = min(
            lines * PER_TRACED_LINE * _CLOCK_FACTOR * self.speed.slowness, self.full.seconds
        )
        seconds = max(limits.seconds, backstop)
        return limits._replace(seconds=seconds), CountSteps(lines, as_time=True)


class Prober:
    """Calls the solution for the checks, within a budget. Raises NoEvidence where it cannot."""

    def __init__(
        self, submission: Submission, sandbox: Sandbox, counter: WorkCounter, limits: ProbeLimits
    ) -> None:
        self.spent = 0.0
        self.times_cut_short = 0  # experiments lost to CPU time or an error, and not to the budget
        self._kata = limits.cost_model.kata
        self._submission = submission
        self._sandbox = sandbox
        self._counter = counter
        self._limits = limits
        self._budget_end = self._seconds_left = float("inf")
        self._runs: dict[str, Run] = {}
        self._shapes: dict[Shape, list[Args]] = {}
        self._traces: dict[int, Trace] = {}
        self._logs: dict[str, tuple[Log, Outcome]] = {}

    @property
    def left_running(self) -> set[str]:
        """The kinds of background work that the solution started: "thread", "process" or both."""
        return self._sandbox.started

    @contextmanager
    def for_reference(self) -> Iterator["Prober"]:
        """Yield a prober for the kata's reference solution. It can only count and time."""
        reference = prepare_reference(self._kata)
        with WorkCounter(reference, self._sandbox, self._limits.large) as counter:
            yield Prober(reference, counter.hooked, counter, self._limits)

    def set_budget(self, seconds: float) -> None:
        """Allow this much more to be spent. After that, new experiments raise NoEvidence."""
        self._budget_end = self.spent + seconds
        self._seconds_left = self._limits.speed.generous_limit(seconds + _BACKSTOP_SECONDS)

    def run(self, args: Args, earlier: Sequence[Args] = ()) -> Run:
        """Call the solution on `args` after the `earlier` inputs, and judge it. Runs are cached."""
        key = repr((earlier, args))
        if key not in self._runs:
            solved_input = self._kata.solved_input(args)
            outcome = self.call(args, earlier, meanwhile=lambda: solved_input.expected)
            self._runs[key] = judge(self._kata, solved_input, outcome)
        return self._runs[key]

    def call(self, args: Args, earlier: Sequence[Args] = (), **options: Any) -> Outcome:
        """Call the solution as `run` does, but neither judge nor cache the outcome."""
        inputs, limits, count = [*earlier, args], self._limits_for(args, self._limits.short), None
        if self._limits.may_run_away and limits is not self._limits.large:
            limits, count = self._limits.counted(inputs, limits)
        return self._run_within_budget(self._sandbox, inputs, limits, count, **options)[-1]

    def run_with_full_limits(self, args: Args) -> Run:
        """Run an input with the limits of a hidden test, even if the budget is used up."""
        outcome = self._run_and_charge(
            self._sandbox, [args], self._limits_for(args, self._limits.full)
        )[-1]
        return judge(self._kata, self._kata.solved_input(args), outcome)

    def run_edited(self, text: str, inputs: Sequence[Args]) -> list[Run]:
        """Run an edited text in place of the file. Stop at the first exceeded limit."""
        self._require_budget()
        cost_model, sandbox = self._limits.cost_model, self._sandbox
        counted = [(args, CountSteps(cost_model.max_lines(args))) for args in inputs]
        [outcomes] = sandbox.run_candidates(sandbox.program, [text], counted, self._limits.full, 1)
        self.spent += sum(map(cost_model.charge, inputs, outcomes))
        solved_inputs = map(self._kata.solved_input, inputs)
        return [judge(self._kata, *pair) for pair in zip(solved_inputs, outcomes)]

    def runs_few_lines(self, args: Args) -> bool:
        """Return whether a call stays within a line limit that is linear in the input's size."""
        count = CountSteps(_FEW_LINES + len(repr(args)) * LINES_PER_CHARACTER)
        return not self._run_within_budget(self._sandbox, [args], self._limits.full, count)[
            -1
        ].exceeded_limit

    def run_shape(self, shape: Shape) -> list[Run]:
        """Run the kata's inputs whose graph has this shape. There may be none."""
        return [self.run(args) for args in self.inputs_of(shape)]

    def inputs_of(self, shape: Shape) -> list[Args]:
        """Return the kata's inputs whose graph has this shape."""
        if shape not in self._shapes:
            self._shapes[shape] = self._kata.inputs.inputs_with_shape(shape, self._kata.graph)
        return self._shapes[shape]

    def run_puzzle(self, puzzle: Puzzle, like: Run | None = None) -> Run:
        """Run a word puzzle as an input of this kata, taking any other arguments from `like`."""
        return self.run(self._words.as_args(puzzle, like and like.args))

    def probe(self, sketch: Puzzle | str, letters: str | None = None) -> Run:
        """Run a puzzle that is written in the letters a to d, after mapping them to the kata's."""
        puzzle = Puzzle.parse(sketch) if isinstance(sketch, str) else sketch
        return self.run_puzzle(self._words.vocabulary.in_alphabet(puzzle, letters))

    def record(
        self, args: Args, *, lookups: bool = False, max_lines: int = _MAX_LINES
    ) -> tuple[Log, Outcome]:
        """Call the solution, and return a log of its variables' changes and the call's outcome."""
        key = repr((args, lookups, max_lines))
        if key not in self._logs:
            if sum(len(log.events) for log, _ in self._logs.values()) > _MANY_EVENTS:
                max_lines = min(max_lines, _SHORT_RECORDING)
            request = RecordEvents(self._kata.inputs.strings(args), max_lines)
            full = self._limits.full
            limits = full._replace(seconds=full.seconds * 2, idle_seconds=0.1)
            sandbox = self._counter.hooked if lookups else self._sandbox
            outcome = self._run_within_budget(sandbox, [args], limits, request)[-1]
            if outcome.observed is None:
                raise NoEvidence
            self._logs[key] = outcome.observed, outcome
        return self._logs[key]

    def record_again(self, run: Run) -> tuple[Log, Outcome]:
        """Repeat a run to log its variables' changes, and cut it short if it never returned."""
        max_lines = _MAX_LINES if run.outcome.returned else _SHORT_RECORDING
        return self.record(run.args, max_lines=max_lines)

    def log(self, run: Run) -> Log:
        """Return the log of a run, or an empty log if it cannot be recorded."""
        try:
            return self.record_again(run)[0]
        except NoEvidence:
            return Log([], [], {}, {}, {}, None)

    def trace(self, run: Run, *, follow_runaway: bool = False) -> Trace:
        """Return a run's log, decoded as a search. `follow_runaway` records a hang for longer."""
        log = self.record(run.args)[0] if follow_runaway else self.log(run)
        if run.graph is None:
            raise NoEvidence
        if id(log) not in self._traces:
            code = self._submission.code
            self._traces[id(log)] = Trace(log, code, self._kata, run.args, run.graph)
        return self._traces[id(log)]

    def run_and_trace(self, args: Args) -> tuple[Run, Trace]:
        """Return a run and its trace, for the cost of one call."""
        run = judge(self._kata, self._kata.solved_input(args), self.record(args)[1])
        return run, self.trace(run, follow_runaway=True)

    def last_line(self, run: Run) -> int | None:
        """Return the line at which a run returned, raised or was stopped."""
        if not run.outcome.returned:
            return run.outcome.last_line_in(self._sandbox.program.path)
        return self.log(run).last_line

    def count(self, args: Args, *, scans: bool = True) -> Work:
        """Return the lines that a call runs and, with `scans`, the list items that it scans."""
        self._require_countable()
        if not scans:
            return work_in(self._measure(args, MeasureWork(MAX_COUNTED_LINES)))
        self.spent += self._limits.cost_model.price(args)
        return self._counter.count(args)

    def count_partly(self, args: Args, max_lines: int) -> tuple[Work, Outcome]:
        """Return the work that a call does until it ends or reaches the limit, and its outcome."""
        self._require_countable()
        outcome = self._measure(args, MeasureWork(max_lines))
        return outcome.observed or Work({}, {}), outcome

    def recurring_loop(
        self, args: Args, loops: dict[int, tuple[int, frozenset[str]]]
    ) -> int | None:
        """Return the line of a loop that gets back to its condition with nothing changed."""
        request = FindEndlessLoop(loops, _MAX_LINES)
        [outcome] = self._run_within_budget(self._sandbox, [args], self._limits.full, request)
        line: int | None = outcome.observed
        return line

    def changed_argument(self, args: Args) -> tuple[int, int | None] | None:
        """Return the index of an argument that the call changes, and the first line to do so."""
        [outcome] = self._run_within_budget(
            self._sandbox, [args], self._limits.full, FindChangedArgument(_GUARDED_LINES)
        )
        changed: tuple[int, int | None] | None = outcome.observed
        return changed

    def seconds_for(self, args: Args) -> float:
        """Return the CPU time of one call."""
        outcome = self._run_and_charge(self._sandbox, [args], self._limits.large)[-1]
        if not outcome.returned:
            raise NoEvidence
        return outcome.seconds

    def time_by_line(self, args: Args) -> Work:
        """Return the seconds that a call spends on each line."""
        outcome = self._measure(args, MeasureWork(MAX_COUNTED_LINES, by_time=True))
        return outcome.observed or Work({}, {})

    @property
    def _words(self) -> WordPuzzles:
        if not isinstance(self._kata.inputs, WordPuzzles):
            raise NoEvidence
        return self._kata.inputs

    def _limits_for(self, args: Args, limits: Limits) -> Limits:
        return limits if len(repr(args)) < _MAX_SMALL_INPUT else self._limits.large

    def _measure(self, args: Args, request: MeasureWork) -> Outcome:
        """Measure a call even if the budget is used up, since half a growth curve is no use."""
        return self._run_and_charge(self._sandbox, [args], self._limits.large, request)[-1]

    def _require_countable(self) -> None:
        if self._limits.gets_stuck or self._limits.escapes_the_count:
            raise NoEvidence
        if "thread" in self.left_running:  # its lines would be counted for as long as it ran
            raise NoEvidence

    def _require_budget(self) -> None:
        if self.spent >= self._budget_end or self._limits.gets_stuck:
            raise NoEvidence
        if self._seconds_left <= 0:
            self.times_cut_short += 1
            raise NoEvidence

    def _run_within_budget(
        self,
        sandbox: Sandbox,
        inputs: list[Args],
        limits: Limits,
        observe: ObserverRequest | None = None,
        **options: Any,
    ) -> list[Outcome]:
        self._require_budget()
        if self._limits.escapes_the_count and not limits.is_large:
            limits = limits._replace(seconds=self._limits.short.seconds)
        return self._run_and_charge(sandbox, inputs, limits, observe, **options)

    def _run_and_charge(
        self,
        sandbox: Sandbox,
        inputs: list[Args],
        limits: Limits,
        observe: ObserverRequest | None = None,
        **options: Any,
    ) -> list[Outcome]:
        outcomes = sandbox.run(inputs, limits, reload=True, observe=observe, **options)
        self.spent += sandbox.reload_steps * PER_RELOADED_LINE
        is_observed = not (observe is None or isinstance(observe, CountSteps))
        for args, outcome in zip(inputs, outcomes):
            self.spent += self._limits.cost_model.charge(args, outcome, is_observed=is_observed)
            self._seconds_left -= outcome.seconds + sandbox.reload_seconds
        return outcomes
