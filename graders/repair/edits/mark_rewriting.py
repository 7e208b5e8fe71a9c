"""Builds a change to how a search marks states as visited. The families are in other modules."""

from collections.abc import Callable, Sequence
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from graders.diffs import spliced
from graders.repair.edit import Splice
from graders.repair.editor import Editor
from graders.repair.edits.unrolled_moves import unrolled_moves
from graders.syntax.code import Code
from graders.syntax.dialect import Action
from graders.syntax.entries import Entry, entry_of, state_of
from graders.syntax.nodes import (
    Assign,
    Block,
    Call,
    Comprehension,
    Conditional,
    Function,
    If,
    Jump,
    Keyed,
    Logical,
    Loop,
    Node,
    Return,
    Slice,
)
from graders.syntax.scopes import Variable, binder_of, is_a_guard
from graders.syntax.search import Push, Search
from graders.syntax.writing import Expression, Snippet, Writer

_NAMES = ("neighbor", "next_state", "successor", "other", "candidate")
_LONGEST_GUARD = 80  # characters; a longer condition reads better as two `if`s

# Returns what a push gains: conditions around it, and statements before it.
Marking = Callable[[Push, Entry], tuple[Sequence[Expression], Sequence[str]]]


def _only_adds(code: Code, push: Push) -> bool:
    """Return whether a push adds entries with plain fields, and does not count or replace any."""
    operation = code.operation_of(push.node)
    is_a_count = operation is not None and operation.action is Action.STORE
    is_spread = any(getattr(part, "operator", "") == "spread" for part in push.parts)
    is_a_level = getattr(push.node.statement, "operator", "") == "=" and not operation
    return not (is_a_count or is_spread or is_a_level or push.is_per_level)


def seeding_loops(search: Search, seed: Push) -> list[Loop]:
    """Return the loops that repeat a seed before the search begins."""
    return [loop for loop in seed.node.loops if not loop.contains(search.loop)]


def _taken(branch: If) -> Block:
    """Return the branch that does the work, if the other one only skips it."""
    skips = all(isinstance(statement, (Jump, Return)) for statement in branch.body.statements)
    return branch.otherwise if branch.otherwise and skips else branch.body


class NewSet(NamedTuple):
    """Writes the code for a set that an edit introduces. A key may have several parts."""

    write: Writer
    name: str

    def declaration(self, kind: str, parts: int = 1) -> str | None:
        """Return None if the language needs the type of the items, and `kind` does not give it."""
        made = self.write.idiom("new set", self.name, str(parts), kind=kind or "unknown")
        return made and self.write.statement(made)

    def has(self, *key: Expression) -> Snippet:
        return self._on_key("contains", key)

    def adding(self, *key: Expression) -> str:
        return self.write.statement(self._on_key("add", key))

    def _on_key(self, idiom: str, parts: Sequence[Expression]) -> Snippet:
        listed = ", ".join(str(self.write.snippet(part)) for part in parts)
        key = self.write.idiom("key", listed, str(len(parts))) if parts[1:] else None
        return self.write.idiom(idiom, self.name, key or parts[0], kind="set") or Snippet("")


class Rewrite:
    """Collects the parts of one edit. Remove conditions first, then add code, then `finish`."""

    def __init__(self, editor: Editor, search: Search) -> None:
        self._editor, self._search = editor, search
        self._code, self._write = editor.code, editor.write
        # If the search recurses once for each level, new code goes before the loop over the level.
        is_a_function = isinstance(search.loop, Function)
        self._loop = [search.pop.statement, *search.pop.loops][-1] if is_a_function else search.loop
        self._splices: list[Splice] = []
        self._gone: list[Node] = []
        self._unwrapped: list[If] = []
        self._names: list[str] = []
        self._preamble: list[str] = []  # new statements, just before the loop

    def remove(self, statement: Node) -> None:
        if not any(node.contains(statement) for node in self._gone):
            self._gone.append(statement)
            self._splices.append(self._editor.removal(statement))

    def remove_conditions(self, conditions: Sequence[Node]) -> None:
        """Remove whole tests of `if` statements, or operands of their `and` or `or`."""
        for branch in dict.fromkeys(condition.statement for condition in conditions):
            assert isinstance(branch, If)
            test = branch.test
            rest = [operand for operand in test.children if operand not in conditions]
            if isinstance(test, Logical) and test not in conditions and rest:
                joined = self._write.joined(test.operator, rest)
                self._splices.append(self._editor.swap(test, joined))
            elif len(_taken(branch).statements) == 1 and not self._pushes_in(branch):
                self.remove(branch)
            else:
                self._unwrapped.append(branch)
        self._gone += conditions

    def mark_pushes(self, marking: Marking, pushes: Sequence[Push] = ()) -> None:
        """Guard and mark these pushes, or else all of those in the loop."""
        editor, pushes = self._editor, pushes or self._search.pushes
        for _, group in groupby(pushes, lambda push: push.node.statement.parent):
            if moves := unrolled_moves(editor, in_a_block := list(group)):
                text = moves.loop(self._marked(in_a_block[0], marking, moves.names))
                self._splices.append(editor.instead(moves.statements, text))
                continue
            for statement, together in groupby(in_a_block, lambda push: push.node.statement):
                self._mark_statement(statement, list(together), marking)

    def mark_seeds(self, mark: Callable[[Entry], str], declaration: Node | None) -> None:
        """Mark each start state. The visited set exists from `declaration` on, if one is given."""
        search, code = self._search, self._code
        seeds = [seed for seed in search.seeds if self._comes_first(seed)]
        if not all(self._can_be_marked_alone(seed, declaration) for seed in seeds):
            self._mark_the_queue(mark)
            return
        for seed in seeds:
            entry = Entry(code, search, entry_of(code, seed))
            text = mark(entry.replacing(self._arguments_with(seed)))
            if seed.node.function is not search.loop.function or seeding_loops(search, seed):
                self._splices.append(self._editor.after(seed.node.statement, text))
            elif text not in self._preamble:
                self._preamble.append(text)

    def add_visited_set(self, name: str, old_declaration: Node | None = None) -> bool:
        """Guard and mark each push with a new set. Return False if no key can be written."""
        editor, search, seen = self._editor, self._search, NewSet(self._write, name)
        state = state_of(self._code, search, entry_of(self._code, search.pushes[0]))
        kind = "key" if state[1:] else self._code.types.of(state[0]).name
        declaration = seen.declaration(kind, len(state))
        if not (declaration and all(_only_adds(self._code, push) for push in search.pushes)):
            return False
        seeding = (loop for seed in search.seeds for loop in seed.node.loops)
        place = next((loop for loop in seeding if loop.parent is search.loop.parent), None)
        if old_declaration:
            self._splices.append(editor.instead([old_declaration], declaration))
        elif place:
            self._splices.append(editor.before(place, declaration))
        else:
            self._preamble.append(declaration)
        self.mark_seeds(lambda seed: seen.adding(*seed.state), old_declaration or place)
        self.mark_pushes(
            lambda _, new: ([self._write.negated(seen.has(*new.state))], [seen.adding(*new.state)])
        )
        return True

    def finish(self) -> list[Splice]:
        for variable in reversed(list(self._code.scopes)):
            if self._is_left_unused(variable):
                self.remove(variable.writes[0].statement)
        for branch in sorted(self._unwrapped, key=lambda branch: branch.end - branch.start):
            self._unwrap(branch)
        if self._preamble:
            self._splices.append(self._editor.before(self._loop, "\n".join(self._preamble)))
        return self._splices

    def _pushes_in(self, branch: If) -> list[Push]:
        return [push for push in self._search.pushes if branch.contains(push.node)]

    def _comes_first(self, seed: Push) -> bool:
        """Return whether a seed is added before the loop: above it, in its header, or elsewhere."""
        loop = self._search.loop
        if seed.node.function is not loop.function:
            return isinstance(loop, Loop)
        return seed.node.end <= loop.body.start

    def _arguments_with(self, seed: Push) -> dict[Node, Node]:
        """Return what the search's parameters stand for, if a caller passes it this seed."""
        scopes, helper = self._code.scopes, self._search.loop.function
        if not helper or helper.contains(seed.node):
            return {}
        for call in scopes.calls(helper):
            if seed.queue in map(scopes.variable, call.arguments):
                return {own.target: given for own, given in zip(helper.parameters, call.arguments)}
        return {}

    def _can_be_marked_alone(self, seed: Push, declaration: Node | None) -> bool:
        """Return whether a seed is one entry, and the visited set exists where it is marked."""
        search, scopes = self._search, self._code.scopes
        if seed.is_bulk or isinstance(seed.node.parent, Comprehension):
            return False
        if seed.node.function is search.loop.function and not seeding_loops(search, seed):
            return True
        if not declaration or search.loop in scopes.reach(seed.node.statement):
            return False
        if given := scopes.variable(self._arguments_with(seed).get(declaration)):
            declaration = (given.writes or [declaration])[0]
        owner = declaration.function
        return not owner or (owner.contains(seed.node) and declaration.start < seed.node.start)

    def _mark_the_queue(self, mark: Callable[[Entry], str]) -> None:
        """Mark the start states in a loop over the queue, if the queue allows one."""
        search, code = self._search, self._code
        binder = binder_of(search.popped[0]) if search.popped else None
        queue = next(
            (own for own in code.scopes.variables_in(search.pop) if own in search.queues), None
        )
        if binder and queue and self._write.idiom("for each", queue, queue):
            body = mark(Entry(code, search, binder.target))
            self._preamble.append(self._write.block("for each", [binder.target, queue], body))

    def _mark_statement(self, statement: Node, pushes: list[Push], marking: Marking) -> None:
        """Change as little as possible: add lines and extend an `if`, or else rewrite the push."""
        names = [self._names_for(push, marking) for push in pushes]
        first, *others = pushes
        if not (others or names[0] or isinstance(first.node.parent, Comprehension)):
            entry = Entry(self._code, self._search, entry_of(self._code, first))
            tests, marks = marking(first, entry)
            if not tests or self._extend_the_guard(statement, tests):
                self._splices += [self._editor.before(statement, mark) for mark in marks]
                return
        text = "\n".join(self._rewritten(push, marking, own) for push, own in zip(pushes, names))
        self._splices.append(self._editor.instead([statement], text))

    def _names_for(self, push: Push, marking: Marking) -> dict[Node, str]:
        """Name each value that takes work to compute, so that it is not written three times."""
        code, value = self._code, entry_of(self._code, push)
        tests, _ = marking(push, Entry(code, self._search, value))
        is_an_object = bool(value.find(Keyed)) or bool(getattr(value, "creates", ""))
        if push.is_bulk or (is_an_object and any(code.of(value) in str(test) for test in tests)):
            return {value: self._fresh_name()}
        state = state_of(code, self._search, value)
        return {
            field: self._fresh_name() for field in state if field.find(Call, Conditional, Slice)
        }

    def _rewritten(self, push: Push, marking: Marking, names: dict[Node, str]) -> str:
        """Return a marked push, with the declarations and loops that it needs."""
        write, batch = self._write, push.node.parent
        text = self._marked(push, marking, names)
        for value, name in reversed(names.items()):
            if push.is_bulk:
                text = write.block("for each", [name, value], text)
            else:
                text = f"{write.declaration(name, value)}\n{text}"
        for clause in reversed(batch.clauses) if isinstance(batch, Comprehension) else ():
            text = write.if_(write.joined("and", clause.tests), text) if clause.tests else text
            text = write.block("for each", [clause.target, clause.items], text)
        return text

    def _marked(self, push: Push, marking: Marking, names: dict[Node, str]) -> str:
        """Return the push of one entry, with its tests and marks. `names` replace its values."""
        editor, write, value = self._editor, self._write, entry_of(self._code, push)
        tests, marks = marking(push, Entry(self._code, self._search, value, names))
        renames = [editor.swap(field, self._as_a_field(field, names[field])) for field in names]
        adding = editor.changed(push.node.statement, renames)
        is_shared = sum(other.node is push.node for other in self._search.pushes) > 1
        if push.queue and (
            is_shared or push.is_bulk or isinstance(push.node.parent, Comprehension)
        ):
            item = names.get(value) or editor.changed(value, renames)
            adding = write.statement(write.idiom("add", push.queue, item) or "")
        if not tests:
            return "\n".join([*marks, adding])
        return write.if_(write.joined("and", tests), *marks, adding)

    def _as_a_field(self, field: Node, name: str) -> str:
        """Return a field's new value, with the label that JavaScript's `{ r, c }` leaves out."""
        is_shorthand = getattr(field.parent, "kind", "") == "record"
        return f"{self._code.of(field)}: {name}" if is_shorthand else name

    def _fresh_name(self) -> str:
        free = [name for name in _NAMES if self._editor.fresh_name(name) not in self._names]
        self._names.append(self._editor.fresh_name(*free or _NAMES))
        return self._names[-1]

    def _extend_the_guard(self, push: Node, tests: Sequence[Expression]) -> bool:
        """Add tests to the `if` around a push, if that has no other job. Return whether it did."""
        branch = push.enclosing(If)
        if not branch or branch.otherwise or branch.body.statements[0] is not push:
            return False
        joined = self._write.joined("and", [branch.test, *tests])
        is_awkward = len(joined.text) > _LONGEST_GUARD or ";" in joined.text
        is_shared = self._pushes_in(branch)[1:] or is_a_guard(branch)
        if is_awkward or is_shared or any(map(branch.test.contains, self._gone)):
            return False
        self._splices.append(self._editor.swap(branch.test, joined))
        return True

    def _is_left_unused(self, variable: Variable) -> bool:
        """Return whether this only held a key for code that is gone. Go would reject it."""
        match [write.statement for write in variable.writes]:
            case [Assign([_]) as statement] if variable.values and variable.reads:
                is_read = (any(node.contains(use) for node in self._gone) for use in variable.reads)
                is_inside = statement in self._search.body
                return all(is_read) and is_inside and not statement.contains(self._search.pop)
        return False

    def _unwrap(self, branch: If) -> None:
        """Replace an `if` by the branch that it takes, together with the changes inside that."""
        code, block = self._code, _taken(branch)
        statements, header_end = block.statements, branch.test.end
        if block is branch.otherwise:
            header_end = code.text.rindex("else", 0, block.start) + len("else")
        start = code.line_span(code.line_of(statements[0]))[0] - 1
        end = code.line_span(code.lines_of(statements[-1])[-1])[1]
        inside = [splice for splice in self._splices if header_end <= splice.start <= end]
        text = spliced(code.text[:end], inside)
        body = dedent(text[start:]).strip()
        if start < header_end:  # the body is on the line of its header
            body = text[header_end:].removesuffix("}").lstrip(":){ ").strip()
        self._splices = [splice for splice in self._splices if splice not in inside]
        self._splices.append(self._editor.instead([branch], body))
