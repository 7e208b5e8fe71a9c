"""Edits to names: a misspelling, a name from Python 2, a missing `self`, or a reused name."""

import builtins
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from graders.repair.edit import Edit, Splice
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.expressions import (
    usable,
)
from graders.repair.kinds import EditKind
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Assign,
    Binding,
    Call,
    Class,
    ForEach,
    Function,
    Member,
    Name,
    Node,
)
from graders.syntax.scopes import Variable, binder_of

_LIBRARY = {
    *dir(builtins), "self", "collections", "deque", "defaultdict", "Counter", "heapq", "heappush",
    "heappop", "heapify", "string", "ascii_lowercase", "math", "inf", "sys", "itertools", "List",
}  # fmt: skip
_METHODS = {*dir(str), *dir(list), *dir(set), *dir(dict), *dir(deque), *_LIBRARY}
_SCRIPT_METHODS = {"length", "size", "push", "shift", "slice", "includes", "substring", "indexOf"}
_FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
_PYTHON_2 = {
    "xrange": "range", "unichr": "chr", "lowercase": "ascii_lowercase", "iteritems": "items",
    "iterkeys": "keys", "itervalues": "values", "maxint": "maxsize",
}  # fmt: skip


@family("python", "javascript")
def undefined_name(editor: Editor) -> Iterator[Edit]:
    """Fix a name that nothing defines, in all of its places. In other languages, none compiles."""
    code = editor.code
    defined = {getattr(node, "name", "") for node in code.all(Function, Class)}
    library = _LIBRARY if code.dialect.id == "python" else {"this", "console", "parseInt"}
    imported = re.findall(r"\w+", " ".join(re.findall(r"\bimport .*", code.text)))
    unknown = defaultdict(list)
    for node in code.all(Name, Member, Call):
        variable = code.scopes.variable(node)
        is_bare = isinstance(node, Name) or (isinstance(node, Call) and not node.receiver)
        name = node.name if isinstance(node, Call) else code.of(node)
        is_unbound = not variable.writes if variable else is_bare and name[:1].islower()
        if is_unbound and name.rpartition(".")[2] not in {*defined, *library, *imported}:
            unknown[name].append(node)
    for name, uses in unknown.items():
        visible = [variable.name for variable in usable(code, uses[0])]
        own, title = name.rpartition(".")[2], f"`{name}` is not defined"
        guesses = get_close_matches(name, sorted({*visible, *defined, *library}), 2)
        if name in _PYTHON_2:
            yield _renaming(
                editor,
                EditKind.PYTHON_2_NAME,
                0.5,
                uses,
                f"`{name}` exists only in Python 2",
                _PYTHON_2[name],
            )
        elif same := [other for other in visible if other.rpartition(".")[2] == own]:
            yield _renaming(editor, EditKind.SELF, 0.6, uses, title, same[0])
        else:
            for other in (
                [_FROM_OTHER_LANGUAGES[name]] if name in _FROM_OTHER_LANGUAGES else guesses
            ):
                yield _renaming(editor, EditKind.MISSPELLED, 0.8, uses, title, other)
            for other in visible if not isinstance(uses[0], Call) else ():
                yield _renaming(editor, EditKind.VARIABLE, 2.0, uses, title, other)


@family("python", "javascript")
def unknown_member(editor: Editor) -> Iterator[Edit]:
    code, uses = editor.code, defaultdict(list)
    known = _METHODS if code.dialect.id == "python" else _SCRIPT_METHODS
    known = {*known, *(function.name for function in code.all(Function))}
    for node in [*code.all(Member), *(call for call in code.all(Call) if call.receiver)]:
        assert isinstance(node, (Member, Call))
        if not (node.name in known or code.scopes.variable(node) or code.scopes.fields(node.name)):
            uses[node.name].append(node)
    for name, found in uses.items():
        if name in _PYTHON_2:
            title = f"`{name}` exists only in Python 2"
            yield _renaming(editor, EditKind.PYTHON_2_NAME, 0.5, found, title, _PYTHON_2[name])
        for other in get_close_matches(name, sorted(known), 1, 0.8):
            title = f"{editor.quote(found[0].children[0])} has no `{name}`"
            yield _renaming(editor, EditKind.MISSPELLED, 1.2, found, title, other)


@family("python", "javascript")
def unread_name(editor: Editor) -> Iterator[Edit]:
    """Assign to the variable that was meant, where an assignment creates a new one by mistake."""
    code = editor.code
    names = {variable.name for variable in code.scopes if variable.reads}
    for variable in (variable for variable in code.scopes if not variable.is_parameter):
        name, uses = variable.name, list(dict.fromkeys(variable.writes + variable.reads))
        field = next((other for other in code.scopes if other.name.endswith(f".{name}")), None)
        if field and not field.writes and code.dialect.id == "python":
            title = f"`{name}` is a local variable here, so `{field.name}` is never set"
            yield _renaming(editor, EditKind.SELF, 0.8, uses, title, field.name)
        for other in (
            get_close_matches(name, sorted(names - {name}), 2, 0.75) if not variable.reads else ()
        ):
            yield _renaming(
                editor,
                EditKind.MISSPELLED,
                1.0,
                uses,
                f"`{name}` is assigned, but never read",
                other,
            )


@family("python", "javascript")
def missing_self(editor: Editor) -> Iterator[Edit]:
    code, word = editor.code, "this" if editor.code.dialect.has_braces else "self"
    for function in (function for function in code.all(Function) if function.name):
        is_a_method = function.parent and isinstance(function.parent.parent, Class)
        calls = [call for call in code.calls_to(function) if bool(call.receiver) != is_a_method]
        prefix = f"{word}." if is_a_method else ""
        changes = [
            Splice(call.start, code.text.index(call.name, call.start), prefix) for call in calls
        ]
        if calls:
            problem = f"a method, but is called without `{word}`" if is_a_method else "not a method"
            yield editor.edit(
                EditKind.SELF, 0.6, calls[0], f"`{function.name}` is {problem}", *changes
            )
        if code.dialect.has_braces or bool(function.receiver) == is_a_method:
            continue
        start = code.text.index("(", function.start) + 1
        if not is_a_method and function.parameters:
            title = f"`{function.name}` is not a method, but has a `self` parameter"
            yield editor.edit(
                EditKind.SELF, 0.8, function, title, Splice(start, function.parameters[0].start, "")
            )
        elif is_a_method and not code.text[: function.start].rstrip().endswith("method"):
            added = Splice(start, start, "self, " if function.parameters else "self")
            title = f"the method `{function.name}` has no `self` parameter"
            yield editor.edit(EditKind.SELF, 0.7, function, title, added, *changes)


@family("python")
def missing_nonlocal(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for variable in code.scopes:
        function = variable.scope
        if (
            not isinstance(function, Function)
            or variable.is_parameter
            or not variable.values + variable.reads
        ):
            continue
        for outer in (
            other for other in code.scopes.visible(function) if other.name == variable.name
        ):
            if (
                all(isinstance(binder, Binding) for binder in variable.binders)
                and "." not in outer.name
            ):
                keyword = "nonlocal" if isinstance(outer.scope, Function) else "global"
                title = (
                    f"assigning to `{outer.name}` in `{function.name}` creates a new local variable"
                )
                change = editor.before(function.body.children[0], f"{keyword} {outer.name}")
                yield editor.edit(EditKind.SCOPE, 1.2, variable.writes[0], title, change)


@family()
def reused_name(editor: Editor) -> Iterator[Edit]:
    """Give its own name to a value that overwrites one that later iterations still need."""
    code = editor.code
    for variable in code.scopes:
        name = variable.name
        fresh = editor.fresh_name(*"jkp") if len(name) == 1 else editor.fresh_name(f"next_{name}")
        for target in variable.writes[1:] if name.isidentifier() else ():
            statement, binder = target.statement, binder_of(target)
            if isinstance(binder, ForEach) and any(
                loop.contains(variable.writes[0]) for loop in binder.loops
            ):
                region, cost, keyword = binder.body.statements, 1.4, ""
            elif (
                isinstance(statement, Assign)
                and target.loops
                and _is_rebuilt(code, statement, variable)
            ):
                region, cost, keyword = editor.following(statement), 2.0, "declare"
            else:
                continue
            reads = [use for use in variable.reads if any(part.contains(use) for part in region)]
            changes = [editor.swap(use, fresh) for use in reads]
            if keyword and isinstance(binder, Binding) and binder.value:
                own = editor.instead([statement], editor.write.declaration(fresh, binder.value))
            else:
                own = editor.swap(target, fresh)
            title = (
                f"{editor.quote(statement)} overwrites `{name}`, whose old value is still needed"
            )
            if reads:
                yield editor.edit(EditKind.SHADOWED, cost, target, title, own, *changes)
            for kept in changes if len(changes) < 8 else ():  # one use may mean the old value
                others = (change for change in changes if change is not kept)
                yield editor.edit(EditKind.SHADOWED, cost + 1.6, target, title, own, *others)


@family("python")
def hidden_builtin(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for variable in (variable for variable in code.scopes if variable.name in _LIBRARY):
        if any(
            call.name == variable.name and not call.receiver for call in variable.scope.find(Call)
        ):
            title = f"the variable `{variable.name}` hides the function of that name"
            uses = list(dict.fromkeys(variable.writes + variable.reads))
            yield _renaming(
                editor, EditKind.SHADOWED, 0.9, uses, title, editor.fresh_name(f"{variable.name}_")
            )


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


def _is_rebuilt(code: Code, statement: Assign, variable: Variable) -> bool:
    """Return whether a string from outside the loop is replaced by a changed copy of itself."""
    binding, *others = statement.bindings
    is_outer = not statement.loops[0].contains(variable.writes[0])
    is_plain = statement.operator == "=" and not others and code.types.is_a(variable, "str")
    return (
        is_outer
        and is_plain
        and any(binding.value and binding.value.contains(use) for use in variable.reads)
    )
