"""Recognises syntax from another version of Python, at the line that this one refuses."""

import re
import sys

from graders.sandbox.messages import Ending, Outcome

_PYTHON_2 = re.compile(r"^\s*(print\s+[^\s(=]|except\s+\w+\s*,\s*[a-z]\w*\s*:|.*\s<>\s)")
_NEWER = (
    ((3, 11), "`except*`", r"^\s*except\s*\*"),
    ((3, 11), "a starred index", r"\w\[\*\w"),
    ((3, 12), "a `type` statement", r"^\s*type \w+(\[.*\])? *="),
    ((3, 12), "type parameters", r"^\s*(def|class) \w+\["),
    ((3, 12), "an f-string with its own quotes inside", r"""\bf(["'])(?:(?!\1).)*\{[^}]*\1.*\}"""),
    ((3, 12), "a backslash inside an f-string's braces", r"""\bf["'].*\{[^}]*\\"""),
    ((3, 14), "a template string", r"""(?<![\w'"\\])t["'].*\{"""),
    ((3, 14), "`except` without brackets", r"^\s*except\s+[\w.]+\s*,\s*[A-Z]"),
    ((3, 15), "a lazy import", r"^\s*lazy (import|from) "),
    ((3, 15), "unpacking in a comprehension", r"[\[({]\*\*?\w.* for \w"),
)


def is_python_2(line: str) -> bool:
    return _PYTHON_2.match(line) is not None


def newer_syntax(line: str) -> tuple[str, str] | None:
    """What it is, and the first Python that has it."""
    for version, what, pattern in _NEWER:
        if sys.version_info < version and re.search(pattern, line):
            return what, "{}.{}".format(*version)
    return None


_OLD_NAMES = re.compile(
    r"name '(xrange|unichr|unicode|basestring|long|raw_input|cmp)' is not defined"
    r"|'string' has no attribute '(lowercase|uppercase|letters)'"
    r"|no attribute '(iteritems|iterkeys|itervalues|has_key|maxint|izip|imap|ifilter)'"
    r"|No module named '(Queue|sets)'"
)


def is_a_python_2_name(outcome: Outcome) -> bool:
    return outcome.ending is Ending.RAISED and _OLD_NAMES.search(outcome.detail) is not None
