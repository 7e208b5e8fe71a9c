"""Faults of the katas that build a table from a list of words."""

from typing import Any

from graders.catalog.base.tables import TableKata
from graders.diagnosis.checks.neighbours import repeated_letters_evidence
from graders.diagnosis.lab import Lab
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.diagnosis.wording import tell
from graders.graphs.words import with_letter
from graders.judging import Run
from graders.text import series


def table_for(lab: Lab, kata: TableKata, words: str) -> tuple[Run, dict[str, set[Any]]]:
    run = lab.prober.run((words.split(),))
    table = kata.table_in(run.value) if kata.is_well_formed(run.value) else {}
    return run, {key: set(group) for key, group in table.items()}


def lacks(lab: Lab, kata: TableKata, words: str) -> bool:
    """Whether the table fails to bring these words together, as the oracle's does."""
    run, table = table_for(lab, kata, words)
    shared = [key for key, group in run.expected.items() if len({key, *group} & {*run.args[0]}) > 1]
    return bool(table) and any(
        not set(run.expected[key]) <= table.get(key, set()) for key in shared
    )


@check("self-loop", rank=20, on=WRONG, kind=TableKata, explains_all=False)
def self_loop(lab: Lab, kata: TableKata) -> Evidence | None:
    """A word is among its own neighbours."""
    for words in ("a", "aa ab"):
        run, table = table_for(lab, kata, words)
        if any(key in group and key in run.expected for key, group in table.items()):
            return Evidence(
                f"{tell(lab.seen, run)}. A word fits all of its own patterns, but it is not its own "
                "neighbour.",
                "Leave the word itself out when you read its buckets.",
            )
    return None


@check("isolated-missing", rank=21, on=WRONG, kind=TableKata, explains_all=False)
def isolated_missing(lab: Lab, kata: TableKata) -> Evidence | None:
    """A word with no neighbour has no entry, though the others do."""
    run, table = table_for(lab, kata, "aa ab cd")
    if "cd" in run.expected and {"aa", "ab"} == table.keys():
        return Evidence(
            f"{tell(lab.seen, run)}. cd has no neighbour, but it is still a word of the graph.",
            "Give every word its entry first, and add the edges afterwards.",
        )
    return None


@check("wildcard-mismatch", rank=22, on=WRONG, kind=TableKata)
def malformed_patterns(lab: Lab, kata: TableKata) -> Evidence | None:
    """The keys are not the word with one letter replaced by one wildcard."""
    run, table = table_for(lab, kata, "abc")
    odd = [key for key in table if key not in run.expected]
    if not odd or "abc" in run.expected:
        return None
    return Evidence(
        f"{tell(lab.seen, run)}. {odd[0]!r} is not abc with one letter replaced by the wildcard.",
        "Check the two slices: the wildcard must take the place of exactly one letter, and be "
        "the same character, not a letter, every time.",
    )


@check("repeated-letters", rank=28, on=WRONG, kind=TableKata)
def table_repeated_letters(lab: Lab, kata: TableKata) -> Evidence | None:
    """The table is right for words whose letters all differ."""
    run = lab.prober.run((["bb", "bd", "db"],))
    if run.is_right or not lab.prober.run((["bc", "bd", "dc"],)).is_right:
        return None
    return repeated_letters_evidence(lab, run)


@check("position-gap", rank=31, on=WRONG, kind=TableKata)
def table_position_gap(lab: Lab, kata: TableKata) -> Evidence | None:
    """Two words meet unless they differ at certain positions."""
    pairs = [f"aaa {with_letter('aaa', i, 'b')}" for i in range(3)]
    bad = [i for i, pair in enumerate(pairs) if lacks(lab, kata, pair)]
    if len(bad) in (0, 3):
        return None
    which = series(("first", "middle", "last")[i] for i in bad)
    run, _ = table_for(lab, kata, pairs[bad[0]])
    return Evidence(
        f"{tell(lab.seen, run)}. Words that differ elsewhere meet, but not at the {which} position.",
        "Check the range of the loop over positions.",
    )


@check("letter-gap", rank=32, on=WRONG, kind=TableKata)
def table_letter_gap(lab: Lab, kata: TableKata) -> Evidence | None:
    """Two words meet unless one of them has a certain letter."""
    missing = [it for it in kata.vocabulary.letters if it != "m" and lacks(lab, kata, f"m {it}")]
    if not missing or len(missing) > 12 or not table_for(lab, kata, "m n")[0].is_right:
        return None
    run, _ = table_for(lab, kata, f"m {missing[0]}")
    return Evidence(
        f"{tell(lab.seen, run)}. It never tries {series(map(repr, missing), 'or')}.",
        "Check your alphabet: it needs all 26 letters.",
    )


@check("order-dependent", rank=60, on=WRONG, kind=TableKata)
def table_order_dependent(lab: Lab, kata: TableKata) -> Evidence | None:
    """The table changes when the list is reversed."""
    for words in ("aa ab", "aa ab ac"):
        run, table = table_for(lab, kata, words)
        if table != table_for(lab, kata, " ".join(words.split()[::-1]))[1]:
            return Evidence(
                f"{tell(lab.seen, run)}. With the list reversed the answer is different, and the order "
                "should not matter.",
                "Check that no word overwrites another under one key, and that every edge is "
                "added in both directions.",
            )
    return None


@check("false-neighbour", rank=61, on=WRONG, kind=TableKata)
def table_false_neighbour(lab: Lab, kata: TableKata) -> Evidence | None:
    """Two words that are not neighbours are linked."""
    run = lab.seen.failure
    if not run or not kata.is_well_formed(run.value):
        return None
    for word in run.args[0]:
        extra = set(run.value.get(word, ())) - {word, *run.expected.get(word, ())}
        if word in run.expected and (listed := extra & set(run.args[0])):
            return Evidence(
                f"{tell(lab.seen, run)}. {word} and {min(listed)} are not neighbours.",
                "Neighbours have one length, and a pattern must record which position changed.",
            )
    return None
