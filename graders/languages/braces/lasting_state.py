"""Finds the state that outlives a call, which one candidate fix must not pass on to the next."""

import re
from collections.abc import Sequence

from graders.diffs import TextChange
from graders.languages.braces.syntax import WORD
from graders.syntax.code import Code
from graders.syntax.nodes import (
    Binding,
    Call,
    Effect,
    ForEach,
    Function,
    Group,
    Index,
    Literal,
    Loop,
    Member,
    Name,
    root_of,
)
from graders.syntax.scopes import Variable


class LastingState:
    """A file's global and static variables. Most are constants, such as a table of directions."""

    def __init__(self, code: Code) -> None:
        self._code = code
        lasting = [variable for variable in code.scopes if self._lasts(variable)]
        self._changes = self._may_hide_state() or not all(map(self._is_constant, lasting))
        self._declarations = [variable.writes[0].statement for variable in lasting]
        loops = (read.parent for variable in lasting for read in variable.reads)
        rows = (loop.target for loop in loops if isinstance(loop, ForEach))
        self._names = {"static", *(variable.name for variable in lasting)}
        self._names.update(name.id for row in rows for name in row.find(Name))

    def may_change(self, splices: Sequence[TextChange]) -> bool:
        """Return whether the edited file may start with other state, or leave other state."""
        return self._changes or any(
            self._mentions(new) > self._mentions(self._code.text[start:end])
            or any(node.start <= end and start <= node.end for node in self._declarations)
            for start, end, new in splices
        )

    def _mentions(self, text: str) -> int:
        return len([word for word in WORD.findall(text) if word in self._names])

    def _lasts(self, variable: Variable) -> bool:
        if variable.is_parameter or not variable.writes:
            return False
        if any(isinstance(value, Function) for value in variable.values):
            return False
        name = variable.writes[0]
        modifiers = self._code.text[name.statement.start : name.start]
        return variable.scope is self._code.root or "static" in modifiers

    def _may_hide_state(self) -> bool:
        """Return whether state may be outside any variable, as in `search.memo = new Map()`."""
        code = self._code
        targets = (binding.target for binding in code.all(Binding))
        owners = (root_of(target.owner) for target in targets if isinstance(target, Member))
        names = (owner for owner in owners if isinstance(owner, Name) and owner.id != "this")
        variables = map(code.scopes.variable, names)
        return bool(
            any(variable is None or variable.scope is code.root for variable in variables)
            or any(isinstance(statement, (Effect, Loop)) for statement in code.root.statements)
            or re.search(r"\bnamespace \w* *\{|\b(prototype|globalThis)\b", code.text)
        )

    def _is_constant(self, variable: Variable) -> bool:
        if len(variable.writes) != 1 or not variable.values:
            return False
        [value] = variable.values
        own = [operation for operation in self._code.operations if operation.variable is variable]
        if any(operation.is_a_change for operation in own):
            return False
        if any(map(self._code.scopes.callee, value.find(Call))):  # an edit there runs on loading
            return False
        if not value.find(Group, Call):
            return True
        inspected = [operation.container for operation in own]
        return bool(value.find(Literal)) and all(
            isinstance(read.parent, (Index, ForEach)) or read in inspected
            for read in variable.reads
        )
