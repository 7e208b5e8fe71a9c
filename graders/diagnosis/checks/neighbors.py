"""Checks for bugs in finding a word's neighbors."""

from itertools import combinations

from graders.diagnosis.checks.base import WRONG, Evidence, check
from graders.diagnosis.context import CheckContext
from graders.diagnosis.probes import gives_up, returned_steps, says_no_path
from graders.inputs.words import small_puzzles
from graders.inputs.words.ladders import WordPuzzles
from graders.inputs.words.puzzle import Puzzle, with_letter
from graders.judging import Run
from graders.repair.kinds import EditKind
from graders.text import series

WRONG_INDEX = (EditKind.OFFSET, EditKind.NUMBER, EditKind.SLICE)
WRONG_PATTERN = (EditKind.TEXT, EditKind.SLICE, EditKind.OFFSET, EditKind.OPERATOR)

EDITED = "bdc"
EDITS = {  # what each kind of edit makes of that word
    "replace a letter": "bec",
    "insert at the front": "ebdc",
    "insert in the middle": "bedc",
    "insert at the end": "bdce",
    "delete the first letter": "dc",
    "delete a middle letter": "bc",
    "delete the last letter": "bd",
}


@check("wildcard-mismatch", on=WRONG, needs=WordPuzzles, fixed_by=WRONG_PATTERN, fits_any_edit=True)
def wildcard_mismatch(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect single steps that are missed because no key that is looked up was ever stored."""
    steps = [Puzzle.along(["abc", word]) for word in ("dbc", "adc", "abd")]
    runs = [context.prober.probe(step.with_words("abc")) for step in steps]
    if sum(gives_up(context, run) for run in runs) < 2:
        return None
    failed = next(run for run in runs if not run.is_right)
    log, _ = context.prober.record(failed.args, lookups=True)
    listed = words.strings(failed.args)  # looked up in a visited set, and not as patterns
    for line, keys in log.lookups.items():
        patterns = [key for key in dict.fromkeys(keys) if len(key) > 1 and key not in listed]
        if log.buckets and patterns and log.buckets.keys().isdisjoint(patterns):
            stored = series(map(repr, list(log.buckets)[:3]))
            return Evidence(
                failed,
                "the keys that are looked up do not match the keys that are stored",
                f"The buckets have keys such as {stored}, but line {line} looks up "
                f"{series(map(repr, patterns[:3]))}.",
                "Build the pattern in one function, and use it both to store and to look up.",
            )
    return None


@check(
    "repeated-letters",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["crash"],
    fixed_by=[EditKind.SLICE],
    fits_any_edit=True,
)
def repeated_letters(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a step that is missed only when the letter to change is in the word twice."""
    if not all(context.prober.probe(step).is_right for step in ("bc dc: dc", "bc bd: bd")):
        return None
    for run in map(context.prober.probe, ("bb bd: bd", "bb db: db")):
        if gives_up(context, run) and context.prober.probe("cb cd: cd").is_right:
            return repeated_letters_evidence(run)
    return None


def repeated_letters_evidence(run: Run) -> Evidence:
    title = "your code fails on a word that has the same letter twice"
    message = "The same test passes when the word's letters are all different."
    advice = "Pick the letter to change by its position, not by its value, which can occur twice."
    return Evidence(run, title, message, advice)


@check(
    "letter-not-restored",
    on=WRONG,
    needs=WordPuzzles,
    fixed_by=[
        EditKind.MISSING,
        EditKind.UNRESTORED,
        EditKind.MOVED,
        EditKind.INDENT,
        EditKind.COPY,
    ],
)
def letter_not_restored(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect code that tries each letter at a position, and does not put the original back."""
    letters, length = words.vocabulary.letters, words.vocabulary.length_near(2)

    def change_second(first: str) -> Run:
        begin = first.ljust(length, letters[1])
        return context.prober.run_puzzle(Puzzle.along([begin, with_letter(begin, 1, letters[2])]))

    passing = [letter for letter in letters if change_second(letter).is_right]
    if len(passing) != 1 or not context.prober.probe("ab cb: cb").is_right:
        return None
    return Evidence(
        change_second(letters.replace(passing[0], "")[0]),
        "neighbors that differ in the second letter are missed",
        f"Your code finds them only if the word starts with {passing[0]!r}, as if the first letter "
        f"were left as {passing[0]!r} and not restored.",
        "Save each letter before you try its replacements, and restore it after the inner loop.",
    )


@check(
    "letter-gap",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["letter-not-restored"],
    fixed_by=[EditKind.TEXT, EditKind.NUMBER, EditKind.OFFSET, EditKind.COMPARISON],
    fits_any_edit=True,
)
def letter_gap(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Spell one ladder with each letter in turn, and detect the letters with which it fails."""
    letters, probe, ladder = words.vocabulary.letters, context.prober.probe, small_puzzles.BOTH_WAYS
    pairs = map("".join, combinations(letters[len(letters) // 3 :][:3] + letters[0], 2))
    control = next((pair for pair in pairs if probe(ladder, pair).is_right), None)
    if control is None:
        return None
    missed = [
        letter
        for letter in letters
        if letter not in control
        and all(gives_up(context, probe(ladder, letter + other)) for other in control)
    ]
    if not missed:
        return None
    if (run := probe("a b: b", control[0] + missed[0])).is_right:
        run = probe(ladder, missed[0] + control[0])
    named = [repr(letter) for letter in missed]
    if len(named) > 8:
        named[4:] = [f"{len(named) - 4} others"]
    title = f"neighbors with the letter {series(named, 'or')} are missed"
    return Evidence(run, title, "Your code finds a ladder that is spelled with other letters.")


@check(
    "position-gap",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["repeated-letters", "letter-not-restored"],
    fixed_by=WRONG_INDEX,
)
def position_gap(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect ladders that fail exactly when they must change certain positions."""
    first, second = words.vocabulary.letters[0], words.vocabulary.letters[1]
    for length in dict.fromkeys((words.vocabulary.length_near(4), words.vocabulary.lengths[-1])):

        def changing(*positions: int, word: str = first * length) -> Run:
            path = [word]
            for position in positions:
                path.append(with_letter(path[-1], position, second))
            return context.prober.run_puzzle(Puzzle.along(path))

        bad = [i for i in range(length) if gives_up(context, changing(i))]
        if not bad:  # a special case may cover the first or last step, so try a middle step
            others = [[j for j in range(1, length - 1) if j != i][:2] for i in range(length)]
            middles = [changing(*around[:1], i, *around[1:]) for i, around in enumerate(others)]
            bad = [i for i, run in enumerate(middles) if gives_up(context, run)]
            run = middles[bad[0]] if bad else middles[0]
        else:
            run = changing(bad[0])
        good = [i for i in range(length) if i not in bad]
        if bad and good and changing(*good).is_right:
            where = f"at index {series(bad, 'or')}"
            if bad in ([0], [length - 1]):
                where = "in the last letter" if bad[0] else "in the first letter"
            title = f"neighbors that differ {where} are missed"
            return Evidence(run, title, "Your code finds a ladder that changes the other letters.")
    return None


def edit_gap_evidence(runs: dict[str, Run]) -> Evidence | None:
    """Return evidence if only some runs failed. Each needs one edit, such as a deletion."""
    missed = [kind for kind, run in runs.items() if not run.is_right]
    if not missed or len(missed) == len(runs):
        return None
    others = f" It also fails when it must {series(missed[1:], 'or')}." if missed[1:] else ""
    title = f"your code fails when an edit must {missed[0]}"
    return Evidence(runs[missed[0]], title, f"Your code handles other kinds of edit.{others}")


@check("edit-gap", on=WRONG, needs=WordPuzzles, fixed_by=WRONG_INDEX)
def edit_gap(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a missed way to change a word, such as inserting a letter at the end."""
    if words.vocabulary.one_length:
        return None
    runs = {
        kind: context.prober.run_puzzle(Puzzle.along([EDITED, word]))
        for kind, word in EDITS.items()
    }
    return edit_gap_evidence(runs)


@check(
    "false-neighbour",
    on=WRONG,
    needs=WordPuzzles,
    yields_to=["move-gap"],
    fixed_by=[
        *WRONG_INDEX,
        EditKind.TEXT,
        EditKind.COMPARISON,
        EditKind.MISSING_CHECK,
        EditKind.EXTRA,
    ],
)
def false_neighbor(context: CheckContext, words: WordPuzzles) -> Evidence | None:
    """Detect a step between two similar words that are not neighbors."""
    probe = context.prober.probe
    if not probe("aaaa bcdb: bcdb").is_right or not (one_step := probe("aa ba: ba")).is_right:
        return None
    for puzzle in small_puzzles.NEAR_MISSES:
        run = probe(puzzle)
        is_step = returned_steps(context, run) == 1 or run.value == one_step.value
        if not context.answer.counts and run.outcome.returned:  # any path here needs that step
            is_step = not says_no_path(context, run)
        if len(puzzle.words) == 1 and not run.is_right and is_step:
            begin, end, _ = words.vocabulary.in_alphabet(puzzle)
            title = f"{begin!r} and {end!r} are treated as neighbors"
            return Evidence(run, title, "No single step changes one of these words into the other.")
    return None
