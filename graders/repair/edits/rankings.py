"""Edits to how words are ranked: by a score, and alphabetically if the scores are equal."""

from collections.abc import Iterator

from graders.inputs.words.misspellings import Misspellings
from graders.repair.edit import Edit
from graders.repair.editor import Editor
from graders.repair.edits import family
from graders.repair.kinds import EditKind
from graders.syntax.nodes import Binary, Binding, Call, Compare, Function, Group, If, Keyed, Logical


@family()
def tie_breaks(editor: Editor) -> Iterator[Edit]:
    """Where a higher score replaces the best word, let an equal score and an earlier word too."""
    code, write = editor.code, editor.write
    for choice in code.all(If):
        scores = [test for test in choice.test.find(Compare) if test.operators in (["<"], [">"])]
        for update in choice.body.find(Binding) if scores and not choice.body.find(If) else ():
            best, word = update.target, update.value
            if word and code.scopes.variable(word) and code.types.is_a(word, "str"):
                earlier = write.idiom("precedes", word, best) or write.binary(word, "<", best)
                tie = write.binary(write.equal(*scores[0].operands), "and", earlier)
                title = f"when two words tie, {editor.quote(best)} keeps the one that it met first"
                either = write.binary(scores[0], "or", f"({tie})")
                yield editor.replace(EditKind.COMPARISON, 2.0, scores[0], title, either)


@family("javascript")
def sort_tie_breaks(editor: Editor) -> Iterator[Edit]:
    for call in (call for call in editor.code.all(Call) if call.name == "sort"):
        match call.arguments:
            case [Function(_, [a, b], Binary() | Logical() as order)]:
                score = order.operands[0] if isinstance(order, Logical) else order
                tie = f"{editor.code.of(a.target)}.localeCompare({editor.code.of(b.target)})"
                title = f"{editor.quote(order)} does not break a tie by alphabetical order"
                new = editor.write.binary(score, "or", tie)
                yield editor.replace(EditKind.CONDITION, 2.2, order, title, new)


@family("python", when=lambda kata: isinstance(kata.inputs, Misspellings))
def wrong_ranking(editor: Editor) -> Iterator[Edit]:
    """Rank suggestions by the highest frequency first, and then alphabetically."""
    code = editor.code
    for call in code.all(Call):
        if call.name not in ("min", "max", "sorted", "sort"):
            continue
        named = {part.key: part for part in call.arguments if isinstance(part, Keyed)}
        each = editor.fresh_name("w", "each")
        match named.get("key"):
            case Keyed(_, Function(_, [parameter], Group(_, [number, *_]) | number)):
                each = code.of(parameter.target)
                ranking = f"-{code.of(number).removeprefix('-')}, {each}"
            case Keyed(_, function):
                ranking = f"-{code.of(function)}({each}), {each}"
            case _:  # pairs of a frequency and a word
                ranking = f"-{each}[0], {each}[1]"
        replaced = named.get("key"), named.get("reverse")
        kept = [code.of(part) for part in call.arguments if part not in replaced]
        prefix = code.text[call.start : code.text.index(call.name, call.start)]
        callee = prefix + call.name.replace("max", "min")
        new = f"{callee}({', '.join([*kept, f'key=lambda {each}: ({ranking})'])})"
        title = f"{editor.quote(call)} does not rank by highest frequency, then alphabetically"
        yield editor.replace(EditKind.OPERATOR, 1.6, call, title, new)
