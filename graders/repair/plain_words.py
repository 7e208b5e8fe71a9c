"""Rewords an edit for code that is no search, such as a sliding window with a deque."""

import re

from graders.repair.edit import Edit
from graders.repair.kinds import EditKind

_SEARCH_TERM = re.compile(
    r"(?i)\b(BFS|DFS|search|paths?|visit\w*|mark(s|ed)?|neighbors?|(en|de)queue\w*|states?|goal"
    r"|levels?|moves?|ladder|board|words?|edges?|bucket)\b"
)


def without_search_terms(edit: Edit) -> Edit:
    """Return the same change, with a plain title or kind if its own would speak of a search."""
    messages = edit.kind.value
    if _SEARCH_TERM.search(f"{messages.label} {messages.advice} {messages.addition}"):
        edit = edit._replace(kind=EditKind.OTHER)
    if _SEARCH_TERM.search(re.sub(r"`[^`]*`", "", edit.title)):
        wrong = f"`{edit.subject}` is wrong" if edit.subject else "this statement is wrong"
        edit = edit._replace(title="a statement is missing" if edit.is_addition else wrong)
    return edit
