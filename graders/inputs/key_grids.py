"""A grid of strings with walls, a start, keys and locks."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from graders.inputs.base import Args, Cell, ExtraEncoding, GraphOf
from graders.inputs.grids import Grid, Grids, cells_of
from graders.inputs.limits import Violations, check_number, shown
from graders.inputs.mazes import Walls, filled

KEYS = "abcdef"
LOCKS = KEYS.upper()


def key_grid(walls: Walls, cells: Sequence[Cell], symbols: str) -> Args:
    """Return a grid with these walls, and `symbols[i]` written in `cells[i]`."""
    rows = [["#" if wall else "." for wall in row] for row in walls]
    for (row, column), symbol in zip(cells, symbols):
        rows[row][column] = symbol
    return (["".join(row) for row in rows],)


class KeyGrids(Grids):
    example = '["@.a", "#A#"]'
    noun = "state"
    longest_side = 30
    values = "#.@" + KEYS + LOCKS
    wall = "#"

    def extra_encodings(self, args: Args) -> Sequence[ExtraEncoding]:
        def keys_in(mask: int) -> frozenset[str] | None:
            keys = frozenset(key for bit, key in enumerate(KEYS) if mask >> bit & 1)
            return keys if len(keys) == mask.bit_count() and mask >= 0 else None

        return [ExtraEncoding(int, keys_in), ExtraEncoding(str, frozenset)]

    def violations(self, args: Args) -> Violations:
        yield from super().violations(args)
        cells = "".join(args[0])
        yield from check_number("The number of @ cells", cells.count("@"), range(1, 2))
        keys, locks = (
            "".join(sorted(filter(letters.__contains__, cells))) for letters in (KEYS, LOCKS)
        )
        yield from check_number("The number of keys", len(keys), range(1, len(KEYS) + 1))
        if not KEYS.startswith(keys):
            yield f"Keys must be the first letters of the alphabet, once each, not {shown(keys)}."
        if locks != keys.upper():
            yield f"Each key needs one lock, but keys are {shown(keys)} and locks {shown(locks)}."

    def row_violations(self, row: Any) -> Violations:
        for cell in sorted(set(row).difference(self.values)):
            yield f"Every cell must be one of {self.values}, but one is {shown(cell)}."

    def with_cells(self, args: Args, rows: Grid) -> Args:
        return (["".join(row) for row in rows],)

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        for key in KEYS:  # remove the key and its lock, and shift the later letters down
            later = KEYS[KEYS.index(key) :]
            moved = "." + later[:-1]
            table = str.maketrans(later + later.upper(), moved + moved.upper())
            yield ([row.translate(table) for row in args[0]],)
        yield from super().shrink_candidates(args, graph_of)

    def from_walls(self, walls: Walls, rng: Random, count: int = 0) -> Args:
        if len(walls) * len(walls[0]) < 3:
            walls = filled(1, 3)
        free, blocked = (
            rng.sample(group, len(group)) for group in (cells_of(walls, [0]), cells_of(walls, [1]))
        )
        count = min(count or rng.choice((1, 1, 2, 2, 3)), (len(free + blocked) - 1) // 2)
        cells, rest = (free + blocked)[: count + 1], (free + blocked)[count + 1 :]
        symbols = "@" + KEYS[:count] + LOCKS[:count]
        return key_grid(walls, cells + rng.sample(rest, count), symbols)
