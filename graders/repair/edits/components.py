"""Edits to code that finds components: union-find, a matrix's rows, and a tree's tests."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from graders.catalog.base.families import is_about_components
from graders.catalog.base.kata import Kata
from graders.catalog.base.signature import BOOL, INT
from graders.repair.edit import Edit, singly_and_together, together
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.repair.node_problem import (
    final_return,
    last_statements,
    length,
    listed_input,
    node_count,
    progress_counts,
)
from graders.syntax.cycle_search import returned_boolean
from graders.syntax.dialect import Action
from graders.syntax.nodes import (
    Assign,
    Block,
    Call,
    Compare,
    Effect,
    ForEach,
    If,
    Index,
    Loop,
    Member,
    Name,
    Return,
    While,
    integer,
    is_a_sum,
    name_of,
)
from graders.syntax.scopes import binder_of
from graders.syntax.union_find import union_find


@family(when=is_about_components)
def parents_for_roots(editor: Editor) -> Iterator[Edit]:
    """Call `find` where a node or its parent is used as if it were the root."""
    code, quote, kind = editor.code, editor.quote, EditKind.NOT_ROOT
    if not (sets := union_find(code)):
        return
    reads = [own for own in sets.uses(Action.GET) if not sets.is_a_root(own.key)]
    for _, group in groupby(reads, key=lambda read: read.node.function):
        edits = []
        for read in group:
            title = f"{quote(read.node)} is only the parent of {quote(read.key)}, not its root"
            root = sets.root_of(read.key, read.container)
            edits.append(editor.replace(kind, 1.0, read.node, title, root))
        yield from singly_and_together(edits)
        for pair in pairwise(edits):
            yield from together(pair)
    edits = []
    for store in (own for own in sets.unions if not sets.is_a_root(own.key)):
        statement = store.node.statement
        title = f"{quote(statement)} links {quote(store.key)} itself, and not the root of its set"
        nodes = (own for own in store.arguments[:2] if not sets.is_a_root(own))
        splices = (editor.swap(own, sets.root_of(own, store.container)) for own in nodes)
        edits.append(editor.edit(kind, 1.0, statement, title, *splices))
    yield from singly_and_together(edits)


@family(when=is_about_components)
def counted_parents(editor: Editor) -> Iterator[Edit]:
    """Find each node's root before the table of parents is read as a whole."""
    code, write = editor.code, editor.write
    if not (sets := union_find(code)):
        return
    last_call = max((call.end for call in sets.calls), default=0)
    keyed = {own.container for own in code.operations}
    for use in filter(sets.is_the_table, code.all(Name, Member)):
        is_late = use.start > last_call or use.statement in last_statements(editor)
        if use in keyed or binder_of(use) or not is_late or use.function not in code.entries:
            continue
        title = f"{editor.quote(use)} holds each node's parent, which may not be its root"
        node = editor.fresh_name("node", "member")
        root = sets.root_of(node, use)
        if code.dialect.id == "python":
            whole = (
                use.parent if isinstance(use.parent, Call) and use.parent.receiver is use else use
            )
            roots = f"{root} for {node} in {code.of(use)}"
            roots = roots if name_of(whole.parent) in ("set", "Counter") else f"[{roots}]"
            yield editor.replace(EditKind.NOT_ROOT, 1.0, whole, title, roots)
        else:
            store = write.statement(str(write.idiom("store", use, node, root)))
            loop = write.block("count up", [node, length(editor, use)], store)
            edit = editor.edit(
                EditKind.NOT_ROOT, 1.0, use, title, editor.before(use.statement, loop)
            )
            yield edit._replace(lines=(code.line_of(use),))


@family(when=is_about_components)
def short_find(editor: Editor) -> Iterator[Edit]:
    """Make `find` go all the way to the root."""
    code, write = editor.code, editor.write
    if not (sets := union_find(code)):
        return
    find = sets.find
    title = f"`{find.name}` can return a node that is not the root"
    is_recursive = any(call.name == find.name for call in find.find(Call))
    reads = [
        own for own in code.operations_in(find, Action.GET) if sets.is_the_table(own.container)
    ]
    for choice in find.find(If) if not (is_recursive or find.find(While)) else ():
        if not (choice.otherwise or choice.find(Return)):
            yield editor.edit(EditKind.NOT_ROOT, 1.0, choice, title, editor.as_a_loop(choice))
    for end in find.find(Return)[-1:] if is_recursive else ():
        if end.value and code.are_same(end.value, reads[0].key):
            yield editor.replace(
                EditKind.NOT_ROOT, 1.0, end.value, title, write.snippet(reads[0].node)
            )


@family(when=is_about_components)
def counted_edges(editor: Editor) -> Iterator[Edit]:
    """Lower the number of components only for an edge that joins two of them."""
    code, write = editor.code, editor.write
    if not (sets := union_find(code)):
        return
    for block in code.all(Block):
        for first, step in pairwise(block.statements):
            if not (isinstance(step, Assign) and step.operator in ("-=", "--")):
                continue
            title = f"{editor.quote(step)} also runs for two nodes that are already in one set"
            stores = [own for own in sets.unions if own.node.statement is first]
            tests = [write.binary(own.key, "!=", own.arguments[1]) for own in stores]
            match first:
                case Effect(Call(_, [*_, one, other]) as union) if not stores:
                    new = write.if_(union, editor.text_of(step))
                    yield editor.edit(
                        EditKind.MISSING_CHECK, 1.3, step, title, editor.instead([first, step], new)
                    )
                    prefix = f"{code.of(union.receiver)}." if union.receiver else ""
                    roots = [f"{prefix}{sets.find.name}({code.of(own)})" for own in (one, other)]
                    tests.append(write.binary(roots[0], "!=", roots[1]))
            for test in tests:
                change = editor.guarded([first, step], test)
                yield editor.edit(EditKind.MISSING_CHECK, 1.4, step, title, change)


def _has_a_matrix(kata: Kata) -> bool:
    signature = kata.signature
    return is_about_components(kata) and len(signature.parameters) == 1 and signature.returns == INT


@family(when=_has_a_matrix)
def misread_rows(editor: Editor) -> Iterator[Edit]:
    """Read the whole row of an adjacency matrix, and take its indices as the neighbors."""
    code, quote = editor.code, editor.quote
    for loop in (own for own in code.all(ForEach, While) if own in code.search_nodes):
        match loop:
            case ForEach(_, Name() as name, Index() as row) if code.dialect.id == "python":
                title = f"{quote(row)} holds 0s and 1s, not the numbers of the neighbors"
                linked = editor.fresh_name("linked", "is_neighbor")
                skip = editor.write.if_(f"not {linked}", "continue")
                splices = (
                    editor.swap(name, f"{name.id}, {linked}"),
                    editor.swap(row, f"enumerate({code.of(row)})"),
                    editor.before(loop.body.statements[0], skip),
                )
                yield editor.edit(EditKind.EDGES, 1.0, row, title, *splices)
                continue
            case ForEach(_, _, Call("range", [start, _])):
                pass
            case While(_, _, Assign([binding])) if binding.value:
                start = binding.value
            case _:
                continue
        if is_a_sum(start) or code.scopes.variable(start):
            title = f"the search starts each row at {quote(start)}, so it misses lower neighbors"
            yield editor.replace(EditKind.EDGES, 1.0, start, title, "0")


@family(when=lambda kata: is_about_components(kata) and kata.signature.returns == BOOL)
def half_a_tree(editor: Editor) -> Iterator[Edit]:
    """Require both properties of a tree: it is connected, and it has no cycle."""
    code, write = editor.code, editor.write
    count, edges, last = node_count(editor), listed_input(editor), final_return(editor)
    if not (count and edges and last and (code.searches or union_find(code))):
        return
    end, value = last
    over_edges = (own for own in code.all(Loop) if edges in code.scopes.variables_in(own))
    searched = code.search_nodes.union(*(loop.walk() for loop in over_edges))
    seeks_cycles = any(returned_boolean(own) is not None for own in searched)
    late = (own for last in last_statements(editor) for own in last.walk() if own not in searched)
    tests_reach = any(
        (isinstance(own, (Compare, Loop)) or name_of(own) in ("all", "every"))
        and edges not in code.scopes.variables_in(own)
        and searched.isdisjoint(own.walk())
        for own in late
    )
    if tests_reach and seeks_cycles:
        return  # both tests are there, so one of them has a bug
    missing = "has no cycle" if tests_reach else "is connected"
    title = f"{editor.quote(end)} accepts a graph without checking that it {missing}"
    kind = EditKind.MISSED_CYCLE if tests_reach else EditKind.SHORTCUT
    tests = {write.binary(own, "==", count): 1.0 for own in progress_counts(editor, end)}
    tests[write.binary(length(editor, edges), "==", write.binary(count, "-", "1"))] = 1.1
    for test, cost in tests.items():
        new = test if returned_boolean(end) else write.joined("and", [value, test])
        yield editor.replace(kind, cost, value, title, new)


@family(when=is_about_components)
def graph_without_edges(editor: Editor) -> Iterator[Edit]:
    """Make the answer for no edges depend on the number of nodes."""
    code, count, edges = editor.code, node_count(editor), listed_input(editor)
    for choice in editor.problem.statements if count else ():
        match choice:
            case If(test, Block([Return(value) as end])) if value and count:
                is_constant = returned_boolean(end) is not None or integer(value) is not None
                if is_constant and code.scopes.variables_in(test) == [edges]:
                    is_a_count = editor.kata.signature.returns == INT
                    new = count if is_a_count else editor.write.binary(count, "==", "1")
                    title = f"{editor.quote(end)} ignores `{count.name}` when there are no edges"
                    yield editor.replace(EditKind.BASE_CASE, 1.0, value, title, new)
