"""Checks for the katas that build wildcard buckets, or an adjacency list, from a list of words."""

from string import ascii_lowercase
from typing import Any

from graders.catalog.base.tables import WordTable
from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.checks.neighbors import WRONG_INDEX, WRONG_PATTERN, repeated_letters_evidence
from graders.diagnosis.context import CheckContext
from graders.inputs.words.puzzle import with_letter
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.text import series


def _build(context: CheckContext, answer: WordTable, words: str) -> tuple[Run, dict[str, set[Any]]]:
    """Run the solution on these words, and return the run and the table that it built."""
    run = context.prober.run((words.split(),))
    table = answer.normalize_keys(run.value) if answer.is_well_formed(run.value) else {}
    return run, {key: set(group) for key, group in table.items()}


def _misses_a_link(context: CheckContext, answer: WordTable, words: str) -> bool:
    """Return whether the solution's table fails to connect words that the correct one connects."""
    run, table = _build(context, answer, words)
    shared = [key for key, group in run.expected.items() if len({key, *group} & {*run.args[0]}) > 1]
    return bool(table) and any(not {*run.expected[key]} <= table.get(key, set()) for key in shared)


@check(
    "self-loop",
    on=WRONG,
    needs=WordTable,
    exclusive=False,
    fixed_by=[EditKind.MISSING_CHECK, EditKind.OFFSET, EditKind.SPECIAL_CASE, EditKind.TERM],
    fits_any_edit=True,
)
def self_loop(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect a word that is listed among its own neighbors."""
    if _build(context, answer, "aa ab cd")[1].get("cd", set()) - {"cd"}:
        return None  # it lists unrelated words too, which is another bug
    for words in ("a", "aa ab"):
        run, table = _build(context, answer, words)
        if any(key in group and key in run.expected for key, group in table.items()):
            message = (
                "Neighbors differ in exactly one letter, and a word differs from itself in none."
            )
            return Evidence(run, "a word is listed as its own neighbor", message)
    return None


@check(
    "isolated-missing",
    on=WRONG,
    needs=WordTable,
    exclusive=False,
    fixed_by=[EditKind.MISSING_KEY, EditKind.MISSING],
    fits_any_edit=True,
)
def isolated_missing(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect a table that has a key for every word except those with no neighbors."""
    run, table = _build(context, answer, "aa ab cd")
    if "cd" in run.expected and {"aa", "ab"} == table.keys():
        title = "a word with no neighbors is missing from the graph"
        return Evidence(run, title, "'cd' must still be a key, with no neighbors.")
    return None


@check(
    "wildcard-mismatch",
    on=WRONG,
    needs=WordTable,
    yields_to=["self-loop", "isolated-missing"],
    fixed_by=WRONG_PATTERN,
)
def malformed_patterns(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect a bucket key that is not a word with one letter replaced by the wildcard."""
    run, table = _build(context, answer, "abc")
    wrong = [key for key in table if key not in run.expected]
    if not wrong or "abc" in run.expected:
        return None
    title = f"the key {wrong[0]!r} is not a wildcard pattern of 'abc'"
    return Evidence(run, title, f"The patterns of 'abc' are {series(map(repr, run.expected))}.")


@check(
    "repeated-letters", on=WRONG, needs=WordTable, yields_to=["crash"], fixed_by=[EditKind.SLICE]
)
def table_repeated_letters(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect a table that is wrong only when a word has the same letter twice."""
    run = context.prober.run((["bb", "bd", "db"],))
    if run.is_right or not context.prober.run((["bc", "bd", "dc"],)).is_right:
        return None
    return repeated_letters_evidence(run)


@check("position-gap", on=WRONG, needs=WordTable, fixed_by=WRONG_INDEX)
def table_position_gap(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect neighbors that are missed only when they differ at certain positions."""
    pairs = [f"aaa {with_letter('aaa', i, 'b')}" for i in range(3)]
    missed = [i for i, pair in enumerate(pairs) if _misses_a_link(context, answer, pair)]
    if len(missed) in (0, 3):
        return None
    which = series((("first", "middle", "last")[i] for i in missed), "or")
    run, _ = _build(context, answer, pairs[missed[0]])
    title = f"words that differ in the {which} letter are not connected"
    return Evidence(run, title, "Words that differ at another position are connected.")


@check(
    "letter-gap",
    on=WRONG,
    needs=WordTable,
    fixed_by=[EditKind.TEXT, EditKind.NUMBER, EditKind.OFFSET],
    fits_any_edit=True,
)
def table_letter_gap(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect neighbors that are missed only when one of them has a certain letter."""
    others = ascii_lowercase.replace("m", "")
    missed = [letter for letter in others if _misses_a_link(context, answer, f"m {letter}")]
    if not missed or len(missed) > 12 or not _build(context, answer, "m n")[0].is_right:
        return None
    run, _ = _build(context, answer, f"m {missed[0]}")
    title = f"neighbors with the letter {series(map(repr, missed), 'or')} are missed"
    return Evidence(run, title, "The same test passes with other letters.")


@check("order-dependent", on=WRONG, needs=WordTable, fixed_by=[EditKind.MISSING, EditKind.OPERATOR])
def table_order_dependent(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect a table that changes when the word list is reversed."""
    for words in ("aa ab", "aa ab ac"):
        run, table = _build(context, answer, words)
        backward, other_table = _build(context, answer, " ".join(words.split()[::-1]))
        if table != other_table:
            run = backward if run.is_right else run
            title = "the answer depends on the order of the word list"
            return Evidence(run, title, "With the list reversed, your code gives another answer.")
    return None


@check(
    "false-neighbour",
    on=WRONG,
    needs=WordTable,
    fixed_by=[
        EditKind.TEXT,
        EditKind.SLICE,
        EditKind.OFFSET,
        EditKind.MISSING_CHECK,
        EditKind.COMPARISON,
    ],
)
def table_false_neighbor(context: CheckContext, answer: WordTable) -> Evidence | None:
    """Detect two words that are connected although they are not neighbors."""
    run = context.observed.failure
    if not run or not answer.is_well_formed(run.value):
        return None
    for word in run.args[0]:
        extra = set(run.value.get(word, ())) - {word, *run.expected.get(word, ())}
        if word in run.expected and (listed := extra & set(run.args[0])):
            title = f"{min(listed)!r} is wrongly listed as a neighbor of {word!r}"
            return Evidence(run, title, "Neighbors have the same length, and differ in one letter.")
    return None
