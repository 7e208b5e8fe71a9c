"""Turns what a search learned into a repair, in which each bug has evidence of its own."""

from collections.abc import Iterator, Mapping, Set

from graders.judging import Run
from graders.repair.candidates import OPTIMIZATIONS, Bug, Flaw, Outcomes, Referee, Repair
from graders.repair.edit import Edit, Edits, without
from graders.repair.kinds import EditKind
from graders.repair.progress import Scorer
from graders.repair.screening import (
    CandidateRunner,
    Runs,
    ScreeningSuite,
    clears,
    is_right,
    lines_run,
    steps_run,
)
from graders.sandbox.messages import CountDetail

# An innocent line must seldom be blamed, so a fix of only some bugs has to meet all of these.
_MAX_PARTIAL_COST = 2.5
_MIN_SHARE_FIXED = 0.3  # of the failing inputs
_MIN_INPUTS_FIXED = 5
_MAX_EXTRA_WORK = 1.3  # on the inputs that already pass; more than one added test costs
_PARTIALS_TRIED = 2  # of any size, and as many of one edit
_PITFALLS_TRIED = 5
_CLOSER_PER_FURTHER = 3  # inputs whose answers a pitfall's edit improves, for each that it worsens
_READABLE = 120  # characters of an input that a message can quote in full
_PROGRESS_PER_COST = 0.04  # what an edit must add to be worth each unit of its cost


class Conclusion:
    def __init__(
        self,
        runner: CandidateRunner,
        suite: ScreeningSuite,
        referee: Referee,
        *,
        trusts_early_returns: bool = True,
        foreseen: Set[EditKind] = frozenset(),
    ) -> None:
        """Distrust an early return if it would only skip past a proved bug or a missing search.

        `foreseen` has the kinds of edit that fix the errors that checks found. Any other
        optimization, such as moving a harmless late mark, can change an answer only by accident.
        """
        self._harmless = OPTIMIZATIONS - foreseen
        self._trusts_early_returns = trusts_early_returns
        self._runner, self._suite, self._referee = runner, suite, referee
        self._tests, self._scorer = suite.tests, Scorer(runner.kata)
        self._runs: dict[Edits, Runs] = {}

    def repair(self, outcomes: Outcomes, pitfalls: Edits) -> Repair | None:
        """Return the best fix, or else a sound partial one. Add the pitfalls that are bugs here."""
        flaws, edits = dict(outcomes.flaws), outcomes.best
        if edits is None:
            self._tests += self._suite.reserve() if outcomes.partial else ()
            edits = self._soundest(outcomes.partial)
        flaw = flaws.get(frozenset(edits)) if outcomes.best else Flaw.WRONG
        whole = self._with_pitfalls(edits, pitfalls, is_partial=outcomes.best is None)
        if whole != edits and flaw is None and self._referee.verify(whole).flaw:
            whole = edits
        elif whole != edits and flaw is Flaw.WRONG and clears(self._run(whole)[0], self._tests):
            flaw = self._referee.verify(whole).flaw
            if flaw is not Flaw.WRONG and whole[:-1] == edits and frozenset(edits) in flaws:
                edits = whole  # a large test needs that last edit
        if not whole or (flaw and whole != outcomes.best and not self._referee.loads(whole)):
            return None
        if whole == outcomes.best and not whole[1:]:  # every failure is this bug's
            return Repair((Bug(whole[0], Flaw.WRONG),), flaw)
        runs, original = self._run(whole, ())
        bugs = []
        for edit, lacking in zip(whole, self._run(*_each_left_out(whole))):
            effect = flaws.get(frozenset(edits) - {edit}, Flaw.WRONG) if edit in edits else None
            bugs.append(_bug(edit, effect, runs, lacking, original))
        return Repair(tuple(bugs), flaw, tuple(run for run in runs.values() if not run.is_right))

    def _soundest(self, partial: Mapping[Edits, float]) -> Edits:
        """Return edits that fix many inputs and break none, and that are all needed. Or none."""

        def merit(edits: Edits) -> float:
            return partial[edits] - _PROGRESS_PER_COST * sum(1 + edit.cost for edit in edits)

        needed = (edits for edits in partial if self._harmless.isdisjoint(e.kind for e in edits))
        likely = (edits for edits in needed if all(map(_can_stand_alone, edits)))
        ranked = sorted(likely, key=merit, reverse=True)
        singles = [edits for edits in ranked if len(edits) == 1]
        for edits in dict.fromkeys(ranked[:_PARTIALS_TRIED] + singles[:_PARTIALS_TRIED]):
            if self._only_returns_early(edits):
                continue
            runs, original, *others = self._run(edits, (), *_each_left_out(edits))
            if _only_searches_more(edits, original, runs):
                continue
            failing = sum(not is_right(original, test.solved_input) for test in self._tests)
            fixed = [*_fixed(original, runs)]
            is_enough = len(fixed) >= max(_MIN_SHARE_FIXED * failing, _MIN_INPUTS_FIXED)
            is_varied = len({repr(run.expected) for run in fixed}) > 1 or not edits[1:]
            is_sound = not any(_fixed(runs, original)) and all(
                len([*_fixed(lacking, runs)]) >= _MIN_INPUTS_FIXED
                and not any(map(self._scorer.has_a_path, _fixed(runs, lacking)))
                for lacking in others
            )
            idle = lines_run(original.values()) - lines_run(runs.values())
            if is_enough and is_varied and is_sound and not self._referee.review(edits, idle):
                return edits
        return ()

    def _only_returns_early(self, edits: Edits) -> bool:
        is_all = all(edit.kind is EditKind.SPECIAL_CASE for edit in edits)
        return is_all and not self._trusts_early_returns

    def _with_pitfalls(self, edits: Edits, pitfalls: Edits, *, is_partial: bool) -> Edits:
        """Add each edit that is wrong on sight, or that brings a partial fix closer."""
        likeliest = sorted(pitfalls, key=lambda edit: edit.cost)[:_PITFALLS_TRIED]
        for edit in pitfalls:
            is_new = not any(edit.overlaps(own) or edit.lines[0] in own.lines for own in edits)
            is_likely = edit.is_surely_needed or (is_partial and edit in likeliest)
            if edit.kind in self._harmless or self._only_returns_early((*edits, edit)):
                continue
            if is_new and is_likely and self._improves(edits, edit, is_partial=is_partial):
                edits = (*edits, edit)
        return edits

    def _improves(self, edits: Edits, edit: Edit, *, is_partial: bool) -> bool:
        """Return whether one more edit breaks nothing, and helps unless it is surely needed."""
        before, after = self._run(edits, (*edits, edit))
        # While bugs remain, the answer "no path" may be right only by luck.
        broken = _fixed(after, before)
        if not after or any(self._scorer.has_a_path(run) or not is_partial for run in broken):
            return False
        if edit.is_surely_needed:
            return True
        old, new = (self._scorer.scores(runs, before) for runs in (before, after))
        closer = sum(new.get(key, 0) > score for key, score in old.items())
        further = sum(new.get(key, 0) < score for key, score in old.items())
        idle = lines_run(before.values()) - lines_run(after.values())
        is_clear = closer >= max(_MIN_INPUTS_FIXED, _CLOSER_PER_FURTHER * further)
        return is_clear and not self._referee.review((*edits, edit), idle)

    def _run(self, *candidates: Edits) -> list[Runs]:
        new = [edits for edits in dict.fromkeys(candidates) if edits not in self._runs]
        runs = self._runner.run(new, self._tests, detail=CountDetail.LINES, max_runaways=12)
        self._runs.update(zip(new, runs))
        return [self._runs[edits] for edits in candidates]


def _can_stand_alone(edit: Edit) -> bool:
    """Return whether an edit is likely enough for a partial fix, and is not just a step closer."""
    # Raising a limit of 4 to 5 helps even if it should be 8.
    is_a_nudge = any(own.text.isdigit() and int(own.text) > 2 for own in edit.splices)
    return edit.cost <= _MAX_PARTIAL_COST and not is_a_nudge


def _only_searches_more(edits: Edits, before: Runs, after: Runs) -> bool:
    """Return whether a looser comparison finds more answers by repeating work, and so by luck."""
    solved = [key for key, run in before.items() if run.is_right and key in after]
    old, new = (steps_run(runs[key] for key in solved) for runs in (before, after))
    return all(edit.kind is EditKind.COMPARISON for edit in edits) and new > _MAX_EXTRA_WORK * old


def same_result(first: Run, second: Run | None) -> bool:
    def result(run: Run) -> object:
        return run.outcome.ending, run.problem, repr(run.value)

    return second is not None and result(first) == result(second)


def _bug(edit: Edit, effect: Flaw | None, runs: Runs, lacking: Runs, original: Runs) -> Bug:
    """Return the bug with its clearest input: one on which the learner's own file shows it."""
    if effect in (Flaw.SLOW, Flaw.WARNING):
        return Bug(edit, effect)

    shown = [run for key, run in lacking.items() if is_right(runs, key) and not run.is_right]
    as_written = [run for run in shown if same_result(run, original.get(run.solved_input))]
    readable = [run for run in as_written if run.solved_input.characters <= _READABLE]
    run = min(readable or shown, key=lambda run: run.solved_input.characters, default=None)
    return Bug(edit, Flaw.WRONG if run else effect, run, [run.args for run in as_written])


def _fixed(before: Runs, after: Runs) -> Iterator[Run]:
    return (run for key, run in after.items() if run.is_right and not is_right(before, key))


def _each_left_out(edits: Edits) -> list[Edits]:
    return [without(edits, edit) for edit in edits]
