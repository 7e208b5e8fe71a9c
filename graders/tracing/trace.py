"""The searches that one run of a solution made."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from graders.catalog.base.kata import Kata
from graders.graphs.graph import Graph
from graders.inputs.base import Args, StateEncoding
from graders.sandbox.log import Act, Log
from graders.syntax.code import Code
from graders.tracing.axes import stores_column_first
from graders.tracing.decoding import Decoder
from graders.tracing.frontier import Frontier, Push
from graders.tracing.places import is_legal
from graders.tracing.recording import record
from graders.tracing.roots import separate_searches

_SET_UP = 40  # the start is enqueued or marked within this many changes


class Trace:
    def __init__(self, log: Log, code: Code, kata: Kata, args: Args, graph: Graph) -> None:
        """`log` comes from running `code` on `args` with `RecordEvents`."""
        self.log, self.code, self.graph = log, code, graph
        self.encodings = [
            *kata.inputs.state_encodings(args),
            *(StateEncoding((int,), ids.get) for ids in log.numberings),
            *(_shifts(log) if graph.places is None else []),
        ]
        if graph.is_traversal and kata.inputs.is_indexed and stores_column_first(code):
            self.encodings.insert(0, StateEncoding((int, int), lambda x, y: (y, x)))
        self._decoder = Decoder(code, graph, self.encodings, kata.inputs.extra_encodings(args))

    @cached_property
    def loops(self) -> list[list[Frontier]]:
        """For each search loop or recursive function that ran, its runs. The main one is first."""
        searches = self.code.searches
        loops = dict.fromkeys(search.loop for search in searches)
        groups = ([search for search in searches if search.loop is loop] for loop in loops)
        recorded = (record(self.log, self.code, group) for group in groups)
        if self.graph.is_traversal:
            recorded = (separate_searches(self.log, self.code, runs) for runs in recorded)
        return sorted((self._decoder.decode(runs) for runs in recorded if runs), key=_doubts)

    @property
    def runs(self) -> list[Frontier]:
        """The separate searches of the main loop, as when each source is searched from in turn."""
        return next((runs for runs in self.loops if _is_followed(runs[0])), [])

    @property
    def frontier(self) -> Frontier | None:
        """The first search of the main loop, unless it is recursive or could not be followed."""
        return next((run for run in self.runs[:1] if run.pops and not run.is_recursive), None)

    @property
    def sound(self) -> list[Frontier]:
        """The searches with a queue that made only legal moves."""
        frontiers = (run for runs in self.loops for run in runs if _is_followed(run))
        return [run for run in frontiers if run.is_sound and not run.is_recursive]

    @property
    def is_recursive(self) -> bool:
        """Whether the search is recursive. Rebuilding the paths afterward does not count."""
        return any(run.is_recursive for run in self.runs)

    @cached_property
    def recursive_visits(self) -> list[Push]:
        """The calls that a function made to itself with a legal state, in any part of the code."""
        runs = (run for runs in self.loops for run in runs if run.is_recursive)
        calls = (pop.push for run in runs for pop in run.pops[1:])
        return [call for call in calls if is_legal(call.state)]

    def is_bidirectional(self) -> bool:
        """Return whether both ends are searched. This is most reliable if no path exists."""
        return len({root.from_goal for run in self.sound for root in run.roots}) == 2


def _is_followed(frontier: Frontier) -> bool:
    return frontier.is_decoded and frontier.lost_at is None


def _doubts(runs: Sequence[Frontier]) -> tuple[bool, int]:
    """Rank the loops. The search comes before any loop that rebuilds paths from its results."""
    return not runs[0].is_decoded, runs[0].pops[0].time if runs[0].pops else 1 << 60


def _shifts(log: Log) -> list[StateEncoding]:
    """Return encodings for coordinates with an offset, as in `seen[x + 302][y + 302]`."""
    changes = (event for event in log.events if event.act in (Act.ADD, Act.SET))
    for event in islice(changes, _SET_UP):
        match [token for _, token in event.address + event.fields]:
            case [int(by), int(other), *_] if by == other > 0:
                return [StateEncoding((int, int), lambda x, y: (x - by, y - by))]
    return []
