"""Faults in what is returned, where the search itself is sound."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from graders.catalog.base.kata import Kata
from graders.catalog.base.searching import LadderKata, SearchKata
from graders.diagnosis.lab import Lab
from graders.diagnosis.registry import WRONG, Evidence, check
from graders.graphs import sketches
from graders.judging import Run, brief
from graders.sandbox.values import Foreign


def has_route(kata: SearchKata, run: Run) -> bool:
    return bool(kata.sole_answer(run.expected) != kata.no_route)


def single_searches(lab: Lab, kata: SearchKata) -> list[Run]:
    """The small runs that asked one question, the smallest failure first."""
    runs = [*filter(None, [lab.failure]), *lab.survey]
    return [run for run in runs if type(kata.sole_answer(run.expected)) is type(kata.no_route)]


@check("return-shape", rank=15, on=WRONG)
def return_shape(lab: Lab, kata: Kata) -> Evidence | None:
    """The right answer is there, but in the wrong type."""
    runs = [run for run in [*lab.failures[:1], *lab.survey] if run.outcome.returned]
    if isinstance(kata, SearchKata):  # the value for "no route" is a fault of its own
        runs = [run for run in runs if has_route(kata, run)]
    misshapen = [run for run in runs if not kata.is_well_formed(run.value)]
    for run in misshapen[:6] if len(misshapen) > len(runs) / 2 else ():
        for reading, how in _readings(kata, run):
            if kata.objection(run.trial, reading) is None:
                returns = (kata.signature.methods or [kata.signature])[-1].returns
                return Evidence(
                    f"{lab.tell(run)}. The content is right, but {how}.",
                    f"Return a value of type `{returns}`.",
                    [(lab.last_line(run), "returns it")],
                )
    return None


def _readings(kata: Kata, run: Run) -> Iterator[tuple[Any, str]]:
    """What the learner may have meant."""
    value = kata.sole_answer(run.value)
    is_wrapped = value is not run.value
    for reading, how in _reshaped(value, run.outcome.printed, kata.sole_answer(run.expected)):
        yield [reading] if is_wrapped else reading, how


def _reshaped(value: Any, printed: str, expected: Any) -> Iterator[tuple[Any, str]]:
    if value is None and printed:
        import ast

        for line in printed.splitlines()[-1:]:
            for text in (line, line.rpartition(" ")[2]):
                with suppress(ValueError, SyntaxError, TypeError, RecursionError):
                    yield ast.literal_eval(text.strip()), "it is printed instead of returned"
        if str(expected) in printed:
            yield expected, "it is printed instead of returned"
    if (drained := _drained(value)) != value:
        yield drained, "an iterator stands where a list should"
        if isinstance(drained, list) and len(drained) == 1:
            yield drained[0], "it is yielded instead of returned"
    if isinstance(value, (float, str, bool)) and isinstance(expected, int):
        with suppress(ValueError, OverflowError):
            yield int(value), f"it is a `{type(value).__name__}`"
    if isinstance(value, str) and isinstance(expected, list):
        yield _words_in(value), "it is joined into one string"
    if isinstance(value, int) and isinstance(expected, list) and expected:
        lengths = (len(expected), len(expected[0]))
        if value in lengths:
            yield expected, "it is a count where the words themselves are wanted"
    if isinstance(value, dict) and isinstance(expected, dict):
        yield {key: [item] for key, item in value.items()}, "a single word stands for each group"
    if isinstance(value, (list, tuple, set)) and value:
        yield from _regrouped(list(value), expected)


def _regrouped(items: list[Any], expected: Any) -> Iterator[tuple[Any, str]]:
    if isinstance(expected, int):
        ladder = items[0] if isinstance(items[0], (list, tuple)) else items
        if all(isinstance(word, str) for word in ladder):
            for count in (len(ladder), len(ladder) - 1, len(items)):
                yield count, "it is the words where a number is wanted"
    for item in items[:2]:
        yield item, "it is wrapped in another container"
    if all(isinstance(item, str) for item in items):
        yield [items], "it is one flat list, where a list of lists is wanted"
        yield [_words_in(item) for item in items], "each ladder is joined into one string"
    with suppress(TypeError, ValueError):
        yield dict(items), "it is a list of pairs, where a dictionary is wanted"


def _words_in(text: str) -> list[str]:
    return "".join(char if char.isalpha() else " " for char in text).split()


def _drained(value: Any) -> Any:
    if isinstance(value, Foreign) and value.items is not None:
        value = value.items
    if isinstance(value, dict):
        return {key: _drained(item) for key, item in value.items()}
    return [_drained(item) for item in value] if isinstance(value, list) else value


@check("off-by-one", rank=20, on=WRONG, kind=SearchKata, explains_all=False)
def off_by_one(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Every reachable answer is off by the same 1."""
    runs = [r for r in single_searches(lab, kata) if has_route(kata, r) and r.outcome.returned]
    if not kata.counts or not runs or any(type(lab.answer(run)) is not int for run in runs):
        return None
    # A short cut for ends that are neighbours may well be right.
    longer = [run for run in runs if kata.steps_in(kata.sole_answer(run.expected)) != 1]
    errors = {lab.answer(run) - kata.sole_answer(run.expected) for run in longer}
    if errors not in ({1}, {-1}) or len({brief(run.expected) for run in longer}) < 3:
        return None
    run = next(run for run in runs if not run.is_right)
    if kata.counts == "words":
        rule = "The problem counts words, with both ends included: one step makes 2."
    else:
        rule = "The problem counts steps, and the start is not one: a single change makes 1."
    return Evidence(
        f"{lab.tell(run)}, and every longer route is 1 too {'high' if errors == {1} else 'low'} "
        f"as well. {rule}",
        "Work that one-step case through by hand: what does the count start at, and is it "
        "returned before or after it goes up?",
        [(lab.last_line(run), "returns the count")],
    )


@check("end-not-checked", rank=22, on=WRONG, kind=LadderKata, explains_all=False)
def end_not_checked(lab: Lab, kata: LadderKata) -> Evidence | None:
    """An unlisted end word gives a ladder, or a crash, unlike a listed one out of reach."""
    out_of_reach = lab.probe(sketches.NO_ROUTE[1])
    if not out_of_reach.outcome.returned or not lab.probe(sketches.straight(2, 2)).outcome.returned:
        return None
    for sketch in ("a b: a", "aa bb: ab", "aaa bbb: aab abb"):
        run = lab.probe(sketch)
        if run.is_right or run.outcome.ran_away:
            continue
        puzzle = kata.puzzle(run.args)
        assert puzzle
        listed = lab.ask(puzzle.listing(puzzle.end))
        accepts = run.outcome.returned and run.value == listed.value != out_of_reach.value
        if accepts or (listed.is_right and not run.outcome.returned):
            return Evidence(
                f"{lab.tell(run)}. {puzzle.end} is not listed, so no ladder can end there.",
                "Settle the case of an unlisted end word before you search.",
                [(lab.last_line(run), "reached with an unlisted end")],
            )
    return None


@check("no-path-value", rank=24, on=WRONG, kind=SearchKata, explains_all=False)
def no_path_value(lab: Lab, kata: SearchKata) -> Evidence | None:
    """Where there is no route it returns a value that does not mean "none" in this kata."""
    runs = [run for run in single_searches(lab, kata) if run.outcome.returned]
    unreachable = [run for run in runs if not has_route(kata, run) and not run.is_right]
    reachable = [run for run in runs if has_route(kata, run)]
    # One value for every input is no search at all.
    if len({brief(run.value) for run in reachable}) < 2:
        return None
    signals = [run for run in unreachable if _means_none(lab.answer(run))]
    if not signals and all(run.is_right for run in reachable):
        # Or it falls out of the loop with the count so far, even where no step is possible.
        stuck = lab.probe("aaa bcd: bcd")
        signals = [stuck] if stuck.outcome.returned and not stuck.is_right else []
    for run in signals[:1]:
        return Evidence(
            f"{lab.tell(run)}. There is no route, and this kata's answer for that is "
            f"{kata.no_route!r}.",
            "Check each way out of the function: any early return, and the end of the search.",
            [(lab.last_line(run), "returns it")],
        )
    return None


def _means_none(value: Any) -> bool:
    if isinstance(value, (int, float)):
        return value <= 0 or value > 10**8 or value in (999, 1000, 9999, 10_000, 99_999, 100_000)
    return value in (None, "", [], (), [[]], {})


@check("begin-assumed-listed", rank=18, on=WRONG, kind=LadderKata)
def begin_assumed_listed(lab: Lab, kata: LadderKata) -> Evidence | None:
    """It fails without the begin word in the list, and passes once that is added."""
    chains = [kata.vocabulary.dress(sketches.straight(steps, 3)) for steps in (1, 2, 3)]
    failed = [(chain, run) for chain in chains if not (run := lab.ask(chain)).is_right]
    if len(failed) < 2:
        return None
    for chain, _ in failed:
        orders = ([chain.begin, *chain.words], [*chain.words, chain.begin])
        if not all(lab.ask(chain._replace(words=words)).is_right for words in orders):
            return None
    chain, run = failed[0]
    return Evidence(
        f"{lab.tell(run)}. With {chain.begin} added to the list it is right, but the begin word "
        "need not be listed.",
        "Wherever you index, link or remove words from the list, allow for a begin word that is "
        "not among them.",
        [] if run.outcome.returned else [(lab.last_line(run), "needs the begin word")],
    )
