"""Edits for code that is given the nodes of a tree, or of a linked graph."""

from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import GRAPH_NODE, TREE
from graders.repair.edit import Edit, singly_and_together, together
from graders.repair.editor import Editor
from graders.repair.edits import family, is_own
from graders.repair.edits.expressions import is_a_condition
from graders.repair.kinds import EditKind
from graders.syntax.dialect import Action, End
from graders.syntax.linked_nodes import CHILDREN, children_in, field_of, is_a_node
from graders.syntax.nodes import (
    Block,
    Call,
    Compare,
    ForEach,
    Function,
    If,
    Logical,
    Member,
    Name,
    Node,
    Return,
    Unary,
)
from graders.syntax.operations import end_at
from graders.syntax.search import Order, guards_of
from graders.syntax.writing import Expression


def has_a_tree(kata: Kata) -> bool:
    return TREE in kata.signature.parameters.values()


def _has_nodes(kata: Kata) -> bool:
    types = kata.signature.parameters.values()
    return not is_own(kata) and (TREE in types or GRAPH_NODE in types)


def _null(editor: Editor) -> str:
    return "nullptr" if editor.code.dialect.id == "cpp" else editor.write.constant(None)


def _is_tested(node: Node) -> bool:
    return is_a_condition(node) or isinstance(node.parent, Compare)


def _empty_answer(editor: Editor) -> str:
    is_a_graph = editor.kata.signature.returns == GRAPH_NODE
    return _null(editor) if is_a_graph else str(editor.write.idiom("empty"))


@family(when=_has_nodes)
def empty_input(editor: Editor) -> Iterator[Edit]:
    """Return the answer for no nodes at once, or correct the answer that is returned for them."""
    code, problem, write = editor.code, editor.problem, editor.write
    if not (problem.function and problem.statements and problem.parameters):
        return
    root, answer = next(iter(problem.parameters)), _empty_answer(editor)
    noun = "tree" if has_a_tree(editor.kata) else "graph"
    for choice in (node for node in problem.statements if isinstance(node, If)):
        if code.scopes.variables_in(choice.test) == [root] and not choice.test.find(Member):
            for end in (node for node in choice.body.statements if isinstance(node, Return)):
                title = f"{editor.quote(end)} is the wrong answer for an empty {noun}"
                change = editor.instead([end], write.returning(answer))
                yield editor.edit(EditKind.EMPTY_INPUT, 1.0, end, title, change)
    guard = write.if_(write.null_test(root, _null(editor)), write.returning(answer))
    title = f"your code does not handle an empty {noun}, in which `{root.name}` is {_null(editor)}"
    first_use = next((use for use in root.reads if use.function is problem.function), None)
    change = editor.at_the_start(problem.function, guard)
    edit = editor.edit(EditKind.EMPTY_INPUT, 1.1, problem.function, title, change)
    yield edit._replace(lines=(code.line_of(first_use or problem.function),))


@family("python", when=_has_nodes, on_sight=True)
def unwrapped_root(editor: Editor) -> Iterator[Edit]:
    """Write `deque([root])`, where `deque(root)` tries to iterate over the node."""
    code, root = editor.code, next(iter(editor.problem.parameters), None)
    for call in code.all(Call):
        match call:
            case Call("deque" | "list" | "set", [value]):
                if root and code.scopes.variable(value) is root:
                    title = f"{editor.quote(call)} iterates over a node, instead of holding it"
                    yield editor.replace(EditKind.SPLIT_STRING, 1.0, value, title, f"[{root.name}]")


@family(when=has_a_tree)
def missing_children(editor: Editor) -> Iterator[Edit]:
    """Stop at a missing child: at the start of a recursive function, or before each push."""
    code, write, null = editor.code, editor.write, _null(editor)
    for search in code.searches:
        function, edits = search.loop, []
        popped = filter(None, map(code.scopes.variable, search.popped[:1]))
        if any(_is_tested(read) for node in popped for read in node.reads):
            continue
        if isinstance(function, Function) and isinstance(function.body, Block):
            for node in (own for own in search.popped if is_a_node(code, own)):
                if not any(end.value for end in function.find(Return)):
                    guard = write.if_(write.null_test(node, null), write.statement("return"))
                    title = f"`{function.name}` does not stop when {editor.quote(node)} is {null}"
                    change = editor.at_the_start(function, guard)
                    yield editor.edit(EditKind.NULL_CHILD, 1.2, function, title, change)
        for push in (own for own in search.pushes if len(children_in(own.node.statement)) == 1):
            tests = [guard.test for guard in guards_of(push.node)]
            for child in (part for part in push.parts if field_of(part) in CHILDREN):
                if not any(code.are_same(child, own) for test in tests for own in test.walk()):
                    exists = write.null_test(child, null, holds=False)
                    title = f"{editor.quote(child)} is used as a node even when it is {null}"
                    change = editor.guarded([push.node.statement], exists)
                    edits.append(editor.edit(EditKind.NULL_CHILD, 1.2, child, title, change))
        yield from singly_and_together(edits)


@family(when=has_a_tree)
def wrong_child(editor: Editor) -> Iterator[Edit]:
    """Exchange left and right: in a whole search, in one statement, or in one place."""

    def mirrored(node: Node, cost: float, title: str, members: list[Member]) -> Edit:
        changes = [editor.rename(member, _other_side(member.name)) for member in members]
        return editor.edit(EditKind.WRONG_CHILD, cost, node, title, *changes)

    for search in editor.code.searches:
        members = children_in(search.loop)
        sources = [push.node for push in search.pushes]
        loops = [own for own in search.loop.find(ForEach) if any(map(own.contains, sources))]
        sources += [loop.items for loop in loops]  # as in `for child in (node.left, node.right)`
        pushed = [own for source in sources for own in children_in(source)]
        if len({member.name for member in pushed}) == 2:
            first = pushed[0]
            other = _other_side(first.name).lower()
            title = f"{editor.quote(first)} comes before the {other} child"
            yield mirrored(first, 1.1, f"{title}, which is the wrong order here", members)
    for member in children_in(editor.code.root):
        title = f"{editor.quote(member)} is the wrong child here"
        yield mirrored(member, 1.6, title, [member])
        choice = member.statement
        if isinstance(choice, If) and len(inside := children_in(choice)) > 1:
            yield mirrored(member, 1.7, title, inside)


@family(when=has_a_tree)
def forgotten_child(editor: Editor) -> Iterator[Edit]:
    """Go to the other child too, in a search that only ever goes to one."""
    for search in editor.code.searches:
        if len(search.pushes) != 1 or len({own.name for own in children_in(search.loop)}) != 1:
            continue
        step = search.pushes[0].node.statement
        if (choice := step.enclosing(If)) and choice.is_statement and children_in(choice.test):
            step = choice
        if members := children_in(step):
            other = _other_side(members[0].name)
            new = editor.text_of(step, changes=[editor.rename(own, other) for own in members])
            title = f"the search never goes to the {other.lower()} child of a node"
            for change in editor.before(step, new), editor.after(step, new):
                edit = editor.edit(EditKind.MISSING, 1.2, step, title, change)
                yield edit._replace(lines=(editor.code.line_of(search.pushes[0].node),))


def _other_side(name: str) -> str:
    other = "left" if name.lower() == "right" else "right"
    return other if name.islower() else other.capitalize()


@family("python", "javascript", when=has_a_tree)
def zero_values(editor: Editor) -> Iterator[Edit]:
    """Test whether there is a node, where a test of its value also rejects 0."""
    code, write, edits = editor.code, editor.write, []
    for node in filter(is_a_condition, code.all(Name, Member)):
        test = node.parent if isinstance(node.parent, Unary) else node
        title = f"{editor.quote(test)} treats a node whose value is 0 as missing"
        variable, outer = code.scopes.variable(node), test.parent
        if field_of(node) == "val" and isinstance(outer, Logical):
            rest = write.joined(outer.operator, [own for own in outer.operands if own is not test])
            edits.append(editor.replace(EditKind.ZERO_VALUE, 1.0, outer, title, rest))
        elif field_of(node) == "val" or (variable and "val" in map(field_of, variable.values)):
            subject = node if variable else node.children[0]
            new = write.null_test(subject, _null(editor), holds=test is not node)
            edits.append(editor.replace(EditKind.ZERO_VALUE, 1.0, test, title, new))
    yield from singly_and_together(edits)


@family("python", "javascript", when=_has_nodes)
def nodes_for_values(editor: Editor) -> Iterator[Edit]:
    """Use a node's value: as an item of the answer, or as a key of a JavaScript object."""
    code, keys = editor.code, []
    for use in code.all_operations(Action.ADD, Action.STORE) if has_a_tree(editor.kata) else ():
        if use.arguments and use.variable not in code.queues and is_a_node(code, use.arguments[-1]):
            node = use.arguments[-1]
            title = f"the answer gets the node {editor.quote(node)}, and not its value"
            yield editor.replace(EditKind.CONVERSION, 1.2, node, title, f"{code.of(node)}.val")
    for use in code.operations if code.dialect.has_braces else ():
        if use.arguments and code.types.is_a(use.container, "record"):
            variable = code.scopes.variable(use.key)
            sources = [use.key, *(variable.values if variable else [])]
            keys += [name for source in sources for name in source.find(Name)]
    title = 'as the key of an object, every node becomes the same string, "[object Object]"'
    edits = [
        editor.replace(EditKind.CONVERSION, 1.0, key, title, f"{key.id}.val")
        for key in dict.fromkeys(keys)
        if is_a_node(code, key) and not isinstance(key.parent, Member)
    ]
    yield from together(edits) or edits


@family(when=has_a_tree)
def wrong_levels(editor: Editor) -> Iterator[Edit]:
    """Leave out an empty level, or add to the node's own level and not to the last one."""
    code, write = editor.code, editor.write
    for search in code.searches:
        for use in code.operations_in(search.loop, Action.ADD):
            level = code.scopes.variable(use.key) if use.arguments else None
            if level and code.uses_of(level, Action.ADD) and level not in search.queues:
                title = f"{editor.quote(use.key)} is added to the answer even when it is empty"
                change = editor.guarded([use.node.statement], editor.problem.has_any(level))
                yield editor.edit(EditKind.MISSING_CHECK, 1.6, use.node.statement, title, change)
        if search.order not in (Order.RECURSION, Order.STACK):
            continue
        depths = [own for own in search.popped if code.types.may_be(own, "int")]
        for read in code.operations_in(search.loop, Action.GET, Action.PEEK):
            if (end_at(read.key) if read.arguments else read.end) is End.BACK:
                title = f"{editor.quote(read.node)} is the deepest level so far, not this node's"
                for own in filter(None, (write.idiom("get", read.container, at) for at in depths)):
                    yield editor.replace(EditKind.SLICE, 1.3, read.node, title, own)


@family(when=has_a_tree)
def wrong_end_of_a_level(editor: Editor) -> Iterator[Edit]:
    """Read the other end of a level, or an end in place of its largest value."""
    code, write = editor.code, editor.write
    pops = {search.pop for search in code.searches}
    for read in (own for own in code.all_operations(Action.GET) if own.node not in pops):
        if (end := end_at(read.key)) and not code.types.is_a(read.container, "tuple"):
            other = "0" if end is End.BACK else _last_index(editor, read.container)
            title = f"{editor.quote(read.node)} is the wrong end of the level"
            yield editor.replace(EditKind.WRONG_CHILD, 1.0, read.key, title, other)
    for call in code.all(Call):
        match call:
            case Call("max" | "Max", [Unary("spread", level) | level]):
                title = f"{editor.quote(call)} picks by value, and not by position in the level"
                for index in _last_index(editor, level), "0":
                    if item := write.idiom("get", level, index):
                        yield editor.replace(EditKind.METHOD, 1.2, call, title, item)


def _last_index(editor: Editor, items: Node) -> Expression:
    length = editor.write.idiom("length", items) or ""
    return editor.write.binary(length, "-", "1") if editor.code.dialect.has_braces else "-1"
