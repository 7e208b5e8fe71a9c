"""Edits for a search of the cheapest trip with at most k stops."""

from collections.abc import Iterator

from graders.catalog.base.kata import Kata
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.edits.weighted import is_weighted
from graders.repair.kinds import EditKind
from graders.syntax.costs import (
    in_place_relaxations,
    lasting_marks,
    marks_by_node_alone,
    stop_counts,
)
from graders.syntax.dialect import Action
from graders.syntax.entries import is_per_neighbor
from graders.syntax.nodes import ForEach
from graders.syntax.search import Order

# Declares the table {0}, of {1} entries that are all {2} + 1.
_NEW_TABLE = {
    "python": "{0} = [{2} + 1] * {1}",
    "javascript": "const {0} = new Array({1}).fill({2} + 1);",
    "java": "int[] {0} = new int[{1}];\nArrays.fill({0}, {2} + 1);",
    "cpp": "vector<int> {0}({1}, {2} + 1);",
}


def _limits_the_stops(kata: Kata) -> bool:
    graph = is_weighted(kata) and kata.graph(kata.first_example)
    return bool(graph and not graph.states_are_places)


@family(when=_limits_the_stops)
def costs_from_the_same_round(editor: Editor) -> Iterator[Edit]:
    """Read the costs from a copy that is made when each round begins."""
    code, write, name = editor.code, editor.write, editor.fresh_name("previous", "last_round")
    for store, sources, rounds in in_place_relaxations(code):
        table, source = store.container, sources[-1].node
        copy = table if code.dialect.copies_containers else write.idiom("copy", table)
        if copy and not any(map(rounds.contains, store.variable.writes if store.variable else [])):
            title = f"{editor.quote(source)} may be from this round, so a round can add two flights"
            saved = editor.before(rounds.body.statements[0], write.declaration(name, copy))
            changes = (editor.swap(read.container, name) for read in sources)
            yield editor.edit(EditKind.SAME_ROUND, 1.2, source, title, saved, *changes)


@family("python", when=_limits_the_stops)
def keys_without_the_stops(editor: Editor) -> Iterator[Edit]:
    """Key a visited set or a memo by the city and the number of stops."""
    code = editor.code
    for search in code.searches:
        for mark in marks_by_node_alone(code, search)[:1]:
            table = mark.variable
            if not (table and code.types.is_a(table, "set", "dict")):
                continue
            uses = [own for own in code.uses_of(table, *Action) if own.arguments]
            for pushed, popped in stop_counts(search)[:1]:
                changes = []
                for use in (use for use in uses if use.node in search.body):
                    is_a_neighbor = use.node.loops and is_per_neighbor(search, use.node)
                    count = code.of(pushed if is_a_neighbor else popped)
                    changes.append(editor.swap(use.key, f"({code.of(use.key)}, {count})"))
                title = f"`{table.name}` is keyed by the city alone, whatever the number of stops"
                yield editor.edit(EditKind.COARSE_MARK, 1.2, mark.node.statement, title, *changes)


@family(when=_limits_the_stops)
def unused_limit(editor: Editor) -> Iterator[Edit]:
    """Stop a trip at the limit, if nothing reads k."""
    write = editor.write
    for limit in (own for own in [*editor.problem.parameters][-1:] if not own.reads):
        for search in editor.code.queue_searches:
            for (_, stops), loop in zip(stop_counts(search), search.pushes[0].node.loops):
                skip = write.if_(write.binary(stops, ">", limit), write.statement("continue"))
                title = f"`{limit.name}` is never used, so a trip can have any number of stops"
                yield editor.add_before(EditKind.MISSING_CHECK, 1.2, loop, title, skip)


@family(*_NEW_TABLE, when=_limits_the_stops)
def unlimited_trips(editor: Editor) -> Iterator[Edit]:
    """Expand a city from a heap only within the limit, and with fewer flights than before."""
    code, write, parameters = editor.code, editor.write, [*editor.problem.parameters]
    name = editor.fresh_name("fewest_flights", "least_stops")
    for search in (own for own in code.queue_searches if own.order is Order.HEAP):
        push = search.pushes[0].node
        if lasting_marks(search) or not (parameters and isinstance(loop := push.loops[0], ForEach)):
            continue
        table = _NEW_TABLE[code.dialect.id].format(name, parameters[0].name, parameters[-1].name)
        used = code.scopes.variables_in(loop.items)
        cities = [own for own in search.popped if code.scopes.variable(own) in used]
        for (_, stops), city in zip(stop_counts(search), cities):
            best = f"{name}[{code.of(city)}]"
            skip = write.if_(write.binary(stops, ">=", best), write.statement("continue"))
            changes = (
                editor.before(search.loop, table),
                editor.before(loop, f"{skip}\n{write.assignment(best, stops)}"),
            )
            title = "a city is expanded again for every trip to it, even one that is no better"
            yield editor.edit(EditKind.NO_PRUNING, 1.8, push.statement, title, *changes)
