"""Tiny katas, for testing a type or a signature without a whole problem."""

from graders.catalog import find_kata
from graders.catalog.base.cases import fixed_case
from graders.catalog.base.kata import Example, Kata, ProblemStatement
from graders.catalog.base.signature import (
    GRAPH_NODE,
    LETTER_GRID,
    NOTHING,
    TREE,
    Signature,
)
from graders.catalog.base.values import DeepCopy, Exact, ExactGrid
from graders.inputs.base import InputType


class AnyInput(InputType):
    example = "[]"

    def violations(self, args):
        return iter(())

    def shrink_candidates(self, args, graph_of):
        return iter(())


def small_kata(signature, answer, *inputs):
    model = find_kata("buckets")
    return Kata(
        name=f"small_{signature.name.lower()}",
        title="A small kata",
        family=model.family,
        order=1,
        target_minutes=1,
        statement=ProblemStatement("Do it.", ["None."], [Example(inputs[0], "Like this.")]),
        hints=model.hints,
        signature=signature,
        inputs=AnyInput(),
        answer=answer,
        cases=lambda: [fixed_case("others", *inputs)],
    )


def identity_kata(kind, *values):
    """A kata whose function, `same`, must return its argument."""
    signature = Signature("same", {"value": kind}, kind)
    return small_kata(signature, Exact(kind, lambda value: value), *((own,) for own in values))


SAME_TREE = identity_kata(TREE, [1, None, 2, 3], [], [0])
CLONE = small_kata(
    Signature("cloneGraph", {"node": GRAPH_NODE}, GRAPH_NODE),
    DeepCopy(),
    ([[2, 3], [1, 3], [1, 2]],),
    ([[]],),
    ([],),
)
# Every "O" becomes an "X".
FILL = small_kata(
    Signature("solve", {"board": LETTER_GRID}, NOTHING, other_names=["fillAll"], changes="board"),
    ExactGrid(LETTER_GRID, lambda board: [["X"] * len(row) for row in board]),
    ([["X", "O"], ["O", "X"]],),
    ([["X"]],),
    ([["O", "O", "X"]],),
)
