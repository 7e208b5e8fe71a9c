"""The edits that may fix a bug. Each is written once, against `graders.syntax`.

A family is a function, marked with `@family`, that yields the edits for one kind of bug. Every
module of this package is searched for families.
"""

import os
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.plain_words import without_search_terms
from graders.syntax.nodes import Node
from graders.syntax.scopes import Variable

Proposer = Callable[[Editor], Iterable[Edit]]
KataTest = Callable[[Kata], bool]


class Family(NamedTuple):
    propose: Proposer
    dialects: tuple[str, ...]  # empty for all of them
    when: KataTest | None
    on_sight: bool

    def applies(self, editor: Editor) -> bool:
        if self.dialects and editor.code.dialect.id not in self.dialects:
            return False
        return self.when is None or self.when(editor.kata)


def family(
    *dialects: str, when: KataTest | None = None, on_sight: bool = False
) -> Callable[[Proposer], Family]:
    """Make a family from a function.

    Name dialects only for a pitfall that the others lack. TypeScript's dialect is "javascript".
    `when` selects the katas, if the bug cannot occur in all of them. Set `on_sight` if an edit can
    be `is_surely_needed`, so that its bug is reported even when no fix is searched for.
    """
    return lambda propose: Family(propose, dialects, when, on_sight)


def is_own(kata: Kata) -> bool:
    """Select a learner's own problems, as the `when` of a family."""
    return kata.problem_file is not None


def is_a_traversal(kata: Kata) -> bool:
    return kata.is_traversal


@cache
def all_families() -> list[Family]:
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    values = (value for module in modules for value in vars(module).values())
    return list(dict.fromkeys(value for value in values if isinstance(value, Family)))


def propose_edits(editor: Editor, *, only_on_sight: bool = False) -> Iterator[Edit]:
    """Yield the edits of every family that applies to the file's language and kata."""
    code = editor.code
    local = (own for own in code.scopes if own.scope.function and not own.is_parameter)
    must_be_read = [own for own in local if own.reads] if code.dialect.id == "go" else []
    is_no_search = is_own(editor.kata) and not any(search.marks for search in code.searches)
    families = (own for own in all_families() if own.on_sight or not only_on_sight)
    for propose in (own.propose for own in families if own.applies(editor)):
        try:
            edits: Iterator[Edit] = filter(_has_no_overlap, propose(editor))
            edits = map(without_search_terms, edits) if is_no_search else edits
            yield from (edit for edit in edits if _keeps_in_use(edit, must_be_read))
        except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
            # If one family fails on unexpected code, the others must still propose their edits.
            if os.environ.get("KATA_DEBUG"):
                raise


def _has_no_overlap(edit: Edit) -> bool:
    return all(first.end <= second.start for first, second in pairwise(sorted(edit.splices)))


def _keeps_in_use(edit: Edit, variables: list[Variable]) -> bool:
    """Return whether an edit leaves none of the variables unused, which Go does not compile."""

    def is_replaced(node: Node) -> bool:
        return any(start <= node.start and node.end <= end for start, end, _ in edit.splices)

    unread = (own for own in variables if all(map(is_replaced, own.reads)))
    lost = {own.name for own in unread if not is_replaced(own.writes[0])}
    return lost <= {word for splice in edit.splices for word in re.findall(r"\w+", splice.text)}
