"""Edits to names: a misspelling, a name from Python 2, a missing `self`, or a reused name."""

import builtins
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import usable
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Binding, Call, Class, ForEach, Function, Member, Name, Node
from graders.syntax.scopes import Variable, targets_in
from graders.text import series

_LIBRARY = {
    *dir(builtins), "self", "collections", "deque", "defaultdict", "Counter", "heapq", "heappush",
    "heappop", "heapify", "string", "ascii_lowercase", "math", "inf", "sys", "itertools", "List",
}  # fmt: skip
_METHODS = {*dir(str), *dir(list), *dir(set), *dir(dict), *dir(deque), *_LIBRARY}
_WITHOUT_ARGUMENTS = {
    "pop", "popleft", "keys", "values", "items", "copy", "lower", "upper", "empty",
}  # fmt: skip
_SCRIPT_LIBRARY = {"this", "console", "parseInt"}
_FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
_PYTHON_2 = {
    "xrange": "range", "unichr": "chr", "lowercase": "ascii_lowercase", "iteritems": "items",
    "iterkeys": "keys", "itervalues": "values", "maxint": "maxsize",
}  # fmt: skip


@family("python")
def uncalled_method(editor: Editor) -> Iterator[Edit]:
    """Call a method that is only named, as in `word = queue.popleft`."""
    code = editor.code
    for node in code.all(Member):
        if node.name in _WITHOUT_ARGUMENTS and not code.scopes.variable(node):
            title = f"{editor.quote(node)} is the method itself, not its result"
            yield editor.replace(EditKind.METHOD, 1.2, node, title, f"{code.of(node)}()")


@family("python", "javascript")
def undefined_name(editor: Editor) -> Iterator[Edit]:
    """Fix a name that nothing defines, in all of its places. In other languages, none compiles."""
    code, unknown = editor.code, defaultdict(list)
    known = {getattr(node, "name", "") for node in code.all(Function, Class)}
    known |= _SCRIPT_LIBRARY if code.dialect.has_braces else _LIBRARY
    known |= set(re.findall(r"\w+", " ".join(re.findall(r"\bimport .*", code.text))))
    for node in code.all(Name, Member, Call):
        name = node.name if isinstance(node, Call) else code.of(node)
        variable = code.scopes.variable(node)
        is_bare = not (isinstance(node, Member) or getattr(node, "receiver", None))
        is_unbound = not variable.writes if variable else is_bare and name[:1].islower()
        if is_unbound and name.rpartition(".")[2] not in known:
            unknown[name].append(node)
    for name, uses in unknown.items():
        visible, title = [other.name for other in usable(code, uses[0])], f"`{name}` is not defined"
        if name in visible or name in _PYTHON_2:
            continue
        if same := [other for other in visible if other.split(".")[-1] == name.split(".")[-1]]:
            yield _renaming(editor, EditKind.SELF, 0.6, uses, title, same[0])
            continue
        foreign = _FROM_OTHER_LANGUAGES.get(name)
        similar = [foreign] if foreign else get_close_matches(name, sorted({*visible, *known}), 2)
        for other in similar:
            yield _renaming(editor, EditKind.MISSPELLED, 0.8, uses, title, other)
        for other in visible if not isinstance(uses[0], Call) else ():
            yield _renaming(editor, EditKind.VARIABLE, 2.0, uses, title, other)


@family("python")
def unknown_library_name(editor: Editor) -> Iterator[Edit]:
    """Fix a name that only Python 2 had, or a misspelled method."""
    code, unknown = editor.code, defaultdict(list)
    known = _METHODS | {function.name for function in code.all(Function)}
    for node in code.all(Member, Call):
        name = getattr(node, "name", "")
        if name not in known and not (code.scopes.variable(node) or code.scopes.fields(name)):
            unknown[name].append(node)
    for name, uses in unknown.items():
        if name in _PYTHON_2:
            title = f"`{name}` exists only in Python 2"
            yield _renaming(editor, EditKind.PYTHON_2_NAME, 0.5, uses, title, _PYTHON_2[name])
        for other in get_close_matches(name, sorted(known), 1, 0.8):
            title = f"`{name}` is not defined"
            yield _renaming(editor, EditKind.MISSPELLED, 1.2, uses, title, other)


@family("python", "javascript")
def missing_self(editor: Editor) -> Iterator[Edit]:
    code, word = editor.code, "this" if editor.code.dialect.has_braces else "self"
    for function in (function for function in code.all(Function) if function.name):
        is_a_method = function.parent is not None and isinstance(function.parent.parent, Class)
        calls = [call for call in code.calls_to(function) if bool(call.receiver) != is_a_method]
        prefix = f"{word}." if is_a_method else ""
        changes = [
            Splice(call.start, code.text.index(call.name, call.start), prefix) for call in calls
        ]
        if calls:
            problem = f"a method, but is called without `{word}`" if is_a_method else "not a method"
            title = f"`{function.name}` is {problem}"
            yield editor.edit(EditKind.SELF, 0.6, calls[0], title, *changes)
        is_static = code.text[: function.start].rstrip().endswith("method")
        if is_a_method and not (code.dialect.has_braces or function.receiver or is_static):
            start = code.text.index("(", function.start) + 1
            added = Splice(start, start, "self, " if function.parameters else "self")
            title = f"the method `{function.name}` has no `self` parameter"
            yield editor.edit(EditKind.SELF, 0.7, function, title, added, *changes)


@family("python")
def missing_nonlocal(editor: Editor) -> Iterator[Edit]:
    for variable in editor.code.scopes:
        function, name = variable.scope, variable.name
        if not isinstance(function, Function) or variable.is_parameter:
            continue
        for outer in editor.code.scopes.visible(function):
            if outer.name == name and isinstance(variable.binders[0], Binding):
                keyword = "nonlocal" if isinstance(outer.scope, Function) else "global"
                title = f"assigning to `{name}` in `{function.name}` creates a new local variable"
                change = editor.before(function.body.children[0], f"{keyword} {name}")
                yield editor.edit(EditKind.SCOPE, 1.4, variable.writes[0], title, change)


@family("python", "javascript")
def reused_name(editor: Editor) -> Iterator[Edit]:
    """Rename a loop's variable that overwrites one that an outer loop assigns."""
    for loop in (loop for loop in editor.code.all(ForEach) if loop.loops):
        for target in targets_in(loop.target):
            own = editor.code.scopes.variable(target)
            earlier = own.writes[: own.writes.index(target)] if own else []
            if not (own and any(map(loop.loops[-1].contains, earlier))):
                continue
            fresh = editor.fresh_name(*("jkp" if len(own.name) == 1 else [f"other_{own.name}"]))
            reads = [use for use in own.reads if loop.body.contains(use)]
            title = f"{editor.quote(loop)} overwrites `{own.name}`, whose old value is still needed"
            yield _renaming(editor, EditKind.SHADOWED, 1.4, [target, *reads], title, fresh)
            for kept in reads:  # one use may mean the old value
                others = [use for use in reads if use is not kept]
                yield _renaming(editor, EditKind.SHADOWED, 3.0, [target, *others], title, fresh)


@family("python")
def overwritten_loop_variables(editor: Editor) -> Iterator[Edit]:
    """Rename what a search dequeues, if those names belong to the loop that starts the search."""
    code = editor.code
    for search in code.queue_searches:
        loop, statement = search.loop, search.pop.statement
        scans = [own for own in loop.loops if isinstance(own, ForEach)]
        taken = {code.scopes.variable(name) for own in scans for name in targets_in(own.target)}
        clashes = [own for own in code.scopes if own in taken if statement in _writers(own)]
        splices = [
            editor.swap(use, editor.fresh_name(f"cur_{variable.name}"))
            for variable in clashes
            for use in (*variable.writes, *variable.reads)
            if loop.contains(use) and use.start >= statement.start
        ]
        if clashes:
            names = series(f"`{variable.name}`" for variable in clashes)
            title = f"{editor.quote(statement)} overwrites {names} of the loop around the search"
            yield editor.edit(EditKind.SHADOWED, 1.4, statement, title, *splices)


def _writers(variable: Variable) -> list[Node]:
    return [write.statement for write in variable.writes]


def _renaming(
    editor: Editor, kind: EditKind, cost: float, uses: Sequence[Node], title: str, name: str
) -> Edit:
    """Replace these variables, or the names of these functions and members."""
    changes = (
        editor.rename(use, name)
        if isinstance(use, (Call, Member)) and not editor.code.scopes.variable(use)
        else editor.swap(use, name)
        for use in uses
    )
    return editor.edit(kind, cost, uses[0], title, *changes)
