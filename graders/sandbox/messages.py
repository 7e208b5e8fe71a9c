"""What the grader asks of a sandbox, and what it gets back. The same in every language."""

from enum import Enum, IntEnum
from typing import Any, NamedTuple

OVERFLOW = "a stack overflow"  # a value of `Outcome.error`
SWALLOWED = "swallowed"  # likewise: the solution kept catching the exception that should stop it
MAX_DEPTH = 110_000  # of recursion: a chain of 100,000 states, and some to spare


class Limits(NamedTuple):
    seconds: float  # CPU time for one call
    idle_seconds: float = 1.0  # time spent sleeping or blocked
    depth: int = 3_000  # of recursion
    max_values: int = 20_000  # how many items of an answer are read
    lookups: int = 0  # dictionary lookups, in a kata that counts them
    setup_seconds: float = 0.0  # extra CPU time for a constructor
    total_seconds: float = float("inf")  # after this, the remaining inputs are skipped
    is_large: bool = False


class RecordEvents(NamedTuple):
    """Asks for a `Log` of how the call stores and moves these states."""

    states: frozenset[str]
    max_lines: int


class MeasureWork(NamedTuple):
    """Asks for the call's `Work` on each line: counted steps, or else seconds."""

    max_steps: int
    by_time: bool = False


class CountDetail(IntEnum):
    """What `CountSteps` reports. Each level includes the one before, and is slower."""

    STEPS = 0
    LINES = 1  # which lines ran
    TYPES = 2  # which types each variable held


class CountSteps(NamedTuple):
    """Asks for the call's `Coverage`, and stops the call after `max_steps` lines."""

    max_steps: int
    detail: CountDetail = CountDetail.STEPS
    as_time: bool = False  # report a stopped call as out of time, not as over budget


class FindEndlessLoop(NamedTuple):
    """Asks for the line of a loop that gets back to its condition with nothing changed."""

    # By the line of each condition: the loop's last line, and the variables to ignore.
    loops: dict[int, tuple[int, frozenset[str]]]
    max_steps: int


class FindChangedArgument(NamedTuple):
    """Asks which argument the call leaves changed, and which line first changed it."""

    max_steps: int  # the line is searched for only this long


ObserverRequest = RecordEvents | MeasureWork | CountSteps | FindEndlessLoop | FindChangedArgument


class Ending(Enum):
    RETURNED = "returned"
    RAISED = "raised"
    DIED = "died"  # its process exited, or got a signal
    OUT_OF_TIME = "out of time"
    OUT_OF_MEMORY = "out of memory"
    OVER_BUDGET = "over budget"  # too many lookups, or too many steps for an observer
    IDLE = "idle"


class OpaqueValue:
    """Stands for a returned value that is not plain data. It is equal to nothing else."""

    def __init__(self, kind: str, text: str, items: list[Any] | None = None) -> None:
        self.kind = kind  # a noun phrase, such as "a generator"
        self.text = text
        self.items = items  # what it yields, if it is iterable

    def __repr__(self) -> str:
        return self.text


class StackFrame(NamedTuple):
    file: str
    line: int
    function: str
    repeats: int  # how many times in a row, as in recursion


class Outcome(NamedTuple):
    """The result of one call, before it is compared with the expected answer."""

    ending: Ending
    seconds: float = 0.0
    value: Any = None
    printed: str = ""
    error: str = ""  # the exception's type, or a noun phrase such as "a segmentation fault"
    detail: str = ""
    stack: tuple[StackFrame, ...] = ()  # the learner's frames, outermost first
    observed: Any = None  # the answer to an `ObserverRequest`
    idle_seconds: float = 0.0
    hit_recursion_limit: bool = False
    crash_text: str = ""  # a verb phrase that says it better than `error` and `detail` do
    ignored_value: Any = None  # what an in-place function returned; `value` is then its argument

    @property
    def returned(self) -> bool:
        return self.ending is Ending.RETURNED

    @property
    def exceeded_limit(self) -> bool:
        return self.ending not in (Ending.RETURNED, Ending.RAISED, Ending.DIED)

    @property
    def has_overflowed(self) -> bool:
        """Whether the call recursed too deeply."""
        return self.hit_recursion_limit or self.error == OVERFLOW

    @property
    def was_slow_to_stop(self) -> bool:
        """Whether the call used up its time or memory, or blocked until its worker was killed."""
        was_blocked = self.ending is Ending.IDLE and self.lost_its_worker
        return was_blocked or self.ending in (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)

    @property
    def was_stuck(self) -> bool:
        """Whether the worker had to be killed, because it was inside a long built-in call."""
        is_late = self.ending in (Ending.OUT_OF_TIME, Ending.IDLE)
        return is_late and not self.stack and self.observed is None

    @property
    def lost_its_worker(self) -> bool:
        """Whether the worker died or was killed, so that the next call needs a new one."""
        was_killed = self.exceeded_limit and not self.stack
        return was_killed or self.ending is Ending.DIED or self.error == SWALLOWED

    def last_line_in(self, file: str) -> int | None:
        """Return the innermost line of that file at which the call raised or was stopped."""
        return next((frame.line for frame in reversed(self.stack) if frame.file == file), None)


class LoadResult(NamedTuple):
    """The result of running a file's top level."""

    failures: dict[int, Outcome]  # by the index of the statement
    fatal: int | None  # the index of a failure that leaves nothing to grade
    seconds: float
    steps: int = 0  # lines run, if the language counts them
