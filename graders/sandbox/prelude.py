"""The names that LeetCode provides without an import. Only those that a file mentions load."""

import sys
from collections.abc import Collection
from importlib import import_module
from typing import Any

_PROVIDED = {
    "bisect": "bisect_left bisect_right insort",
    "collections": "ChainMap Counter OrderedDict defaultdict deque namedtuple",
    "copy": "deepcopy",
    "functools": "cache cmp_to_key lru_cache partial reduce",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "itertools": "accumulate chain combinations compress count cycle groupby islice pairwise "
    "permutations product repeat starmap takewhile zip_longest",
    "json": "",
    "math": "ceil comb floor gcd inf isinf log log2 prod sqrt",
    "operator": "eq itemgetter ne xor",
    "queue": "LifoQueue PriorityQueue Queue SimpleQueue",
    "random": "choice randint shuffle",
    "re": "",
    "string": "ascii_letters ascii_lowercase ascii_uppercase digits",
    "sys": "maxsize setrecursionlimit",
    "time": "",
    "typing": "Any Callable DefaultDict Deque Dict FrozenSet Generator Hashable Iterable Iterator "
    "List Mapping NamedTuple Optional Sequence Set Tuple Union",
}


def prelude(mentioned: Collection[str]) -> dict[str, Any]:
    provided: dict[str, Any] = {}
    for name, members in _PROVIDED.items():
        wanted = [member for member in members.split() if member in mentioned]
        # An undefined variable called `queue` must stay a NameError.
        if wanted or (name in mentioned and name != "queue"):
            module = provided[name] = import_module(name)
            provided.update({member: getattr(module, member) for member in wanted})
    if "SimpleQueue" in mentioned:  # the C version hides its contents from the recorder
        provided["SimpleQueue"] = vars(sys.modules["queue"])["SimpleQueue"] = getattr(
            sys.modules["queue"], "_PySimpleQueue", provided["SimpleQueue"]
        )
    return provided
