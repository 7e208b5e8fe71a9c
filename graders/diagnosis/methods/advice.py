"""Says which parts of a solution to keep when its method is replaced, and what replaces it."""

from collections.abc import Iterator

from graders.catalog.base.answers import SearchAnswer
from graders.catalog.base.kata import Kata
from graders.inputs.grids import Grids
from graders.inputs.words.ladders import WordPuzzles
from graders.syntax.code import Code
from graders.syntax.nodes import Clause, Compare, Comprehension, ForEach, If, Node, While, integer
from graders.syntax.search import Order, Search
from graders.text import series

_FEW_WORDS = 100  # comparing each of so few with all the others is fast enough


def rewrite_advice(code: Code, kata: Kata, replaced: str, search: Search | None = None) -> str:
    """Return what to keep of a search, and how to replace the rest."""
    sentences = [f"Replace {replaced} with {right_method(kata)}."]
    if search is None:
        return sentences[0]
    kept = list(_bounds_checks(code, search))[:1] if isinstance(kata.inputs, Grids) else []
    loop = _neighbor_loop(search)
    lines = sorted({code.line_of(push.node) for push in search.pushes})
    if loop and _scans_every_word(code, kata, search, loop):
        sentences.append(
            f"Also replace the scan of every word on line {code.line_of(loop)}: change one letter "
            "at a time, and look the result up in a set."
        )
    elif loop:
        kept.insert(0, f"the loop over the neighbors on line {code.line_of(loop)}")
    elif len(lines) > 1 and search.order is Order.RECURSION:
        kept.insert(0, f"the moves on lines {lines[0]} to {lines[-1]}")
    return " ".join([f"Keep {series(kept)}.", *sentences] if kept else sentences)


def right_method(kata: Kata) -> str:
    """Return the method that solves the kata, as a noun phrase with a short explanation."""
    noun, graph = state_noun(kata), kata.graph(kata.first_example)
    if isinstance(kata.answer, SearchAnswer) and not kata.answer.has_equal_steps:
        if graph and not graph.states_are_places:  # one cost for each place would be wrong
            noun = f"state (such as {graph.label(graph.shortest_path()[-1])})"
        return f"Dijkstra's algorithm: take the cheapest {noun} from a heap, and expand it once"
    if isinstance(kata.answer, SearchAnswer) and kata.answer.needs_all_paths:
        return f"BFS by levels: expand each {noun} once, and record all its parents one level up"
    if graph and graph.is_traversal:
        return f"BFS or DFS, with one visited set, so that each {noun} is visited once"
    if graph and graph.is_goal is None:
        return (
            f"one multi-source BFS: enqueue all the {kata.inputs.start_noun}s first, and mark "
            f"each {noun} as visited when you enqueue it"
        )
    return f"BFS: use a queue, and mark each {noun} as visited when you enqueue it"


def state_noun(kata: Kata) -> str:
    """Return what to call a state of the kata: a noun that takes "a", and "s" in the plural."""
    graph = kata.graph(kata.first_example)
    if graph and not graph.states_are_places:
        return "state"
    return "position" if kata.inputs.noun == "index" else kata.inputs.noun


def _neighbor_loop(search: Search) -> Node | None:
    """Return the outermost loop that tries the neighbors of one state."""
    push, pop = search.pushes[-1].node, search.pop
    if search.order is Order.RECURSION and len(search.pushes) > 1:
        return None  # each call is a move, and a loop would hold only some of them
    loops = [
        loop
        for loop in push.ancestors()
        if isinstance(loop, (ForEach, While, Comprehension)) and loop in search.body
        if not loop.contains(pop)
    ]
    if loops and isinstance(loops[-1], Comprehension):
        return loops[-1].clauses[0]
    return loops[-1] if loops else None


def _scans_every_word(code: Code, kata: Kata, search: Search, loop: Node) -> bool:
    """Return whether the loop is over a pool of words that does not depend on the current one."""
    if not isinstance(kata.inputs, WordPuzzles) or kata.inputs.vocabulary.sizes[-1] <= _FEW_WORDS:
        return False
    if len(search.pushes[-1].node.loops) > 1:  # over the positions, and then the letters
        return False
    header = loop.items if isinstance(loop, (ForEach, Clause)) else getattr(loop, "test", None)
    used = code.scopes.variables_in(header) if header else []
    used += [
        other for own in used for value in own.values for other in code.scopes.variables_in(value)
    ]
    words = [
        code.scopes.variable(own)
        for own in search.popped
        if not code.types.is_a(own, "list", "set", "dict")
    ]
    return bool(used) and set(used).isdisjoint(words)


def _bounds_checks(code: Code, search: Search) -> Iterator[str]:
    for condition in (node for node in search.body if isinstance(node, If)):
        limits = [
            compare
            for compare in condition.test.find(Compare)
            if {"<", "<=", ">="}.intersection(compare.operators)
            if 0 in map(integer, compare.operands)
        ]
        if len(limits) >= 2:  # one for the row, and one for the column
            yield f"the bounds check on line {code.line_of(condition)}"
