"""What observers report about a call: its events, the lines that it ran, and its work."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

Token = str | int  # a raw value. Only the kata can say whether it is a state, or part of one
Fields = tuple[tuple[str, Token], ...]  # the tokens in a value, by index or attribute name

WHOLE = ""  # the field of a value that is itself a token
PATH_END = "path end"  # the fields of a list of states
PATH_START = "path start"
FILLED = "[tail]"  # after an array's name: the items that it got from `queue[tail++] = item`


class Act(Enum):
    """What an `Event` did."""

    BIND = "bind"  # a variable got a value
    ADD = "add"  # a container gained an item or key
    REMOVE = "remove"
    SET = "set"  # the value at a key, an index or a state's own object changed


class Holder(Enum):
    """The kind of variable or container that an `Event` changed."""

    VARIABLE = "variable"
    PARAMETER = "parameter"
    RECURSION = "recursion"  # the parameters of a function that is running already
    SEQUENCE = "sequence"
    HEAP = "heap"
    SET = "set"
    MAPPING = "mapping"
    OBJECT = "object"


class Event(NamedTuple):
    """One change to a variable or container of the solution."""

    moment: int  # lines run so far
    line: int
    act: Act
    holder: Holder
    name: str  # of the container, or of the variables that are bound together
    fields: Fields
    container: int = 0  # tells apart the containers that shared a name
    at_once: bool = False  # the container was created with this content
    address: Fields = ()  # the keys and indices that lead to a container inside others
    call_depth: int = 0  # for parameters: how many calls are running, or 0 if that is not known


class Log(NamedTuple):
    """All that was recorded during one call."""

    events: list[Event]
    numberings: list[dict[int, str]]  # tables by which numbers might stand for states
    buckets: dict[str, tuple[str, ...]]
    lookups: dict[int, list[str]]  # by line, the string keys that were looked up
    kept: dict[int, str]  # names of the containers that existed before the call
    last_line: int | None
    lines: Sequence[int] = ()  # the line that ran at each moment


class Coverage(NamedTuple):
    """How many lines a call ran, and which ones."""

    steps: int
    lines: frozenset[int] = frozenset()
    # The types that each variable held. NAME[] stands for its items, NAME{} for keys.
    runtime_types: dict[str, set[str]] | None = None


class Loop(NamedTuple):
    """How often one loop was entered, and how many iterations it ran."""

    line: int
    column: str
    starts: int
    rounds: int  # iterations, over all of its starts


class Work(NamedTuple):
    """Where a call spent its work."""

    by_line: dict[int, float]  # lines run and list items scanned; or seconds
    scans: dict[tuple[int, str], int]  # list items scanned, by line and the list's name
    loops: Sequence[Loop] = ()
    calls: Mapping[int, int] = {}  # of each function, by the first line of it that runs

    def calls_of(self, body: range) -> int:
        """Return how often the function whose body is on these lines was called."""
        return next((self.calls[line] for line in body if line in self.calls), 0)

    @property
    def total(self) -> float:
        return sum(self.by_line.values())

    @property
    def scanned(self) -> int:
        return sum(self.scans.values())
