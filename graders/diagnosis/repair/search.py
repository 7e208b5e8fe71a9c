"""A best-first search over edits. It knows no language, and its budget is counted in work.

A draft has to clear a few inputs, then a few more, and is then verified on all the hidden tests.
One that only gets nearer may be edited a second time.
"""

from collections import deque
from collections.abc import Callable, Sequence, Set
from itertools import count, islice
from math import fsum
from typing import NamedTuple

from graders.catalog.base.kata import Kata
from graders.diagnosis.repair.course import Course
from graders.diagnosis.repair.drafts import CURES, MARKS, SAVINGS, Aim, Draft, Flaw, Mend, Verified
from graders.diagnosis.repair.edit import Batch, Edit, Editor, line_before, spliced, splices_before
from graders.diagnosis.repair.screening import (
    Hurdle,
    Screen,
    clears,
    closeness,
    footprint,
    lines_run,
)
from graders.diagnosis.repair.suspects import Leads, ranked
from graders.diagnosis.slips import Slip
from graders.judging import Run
from graders.record import Status
from graders.sandbox.messages import Detail

BUDGET = 11_000_000  # in the screen's unit

_MAY_DISABLE = frozenset(
    {
        Slip.VARIABLE,
        Slip.ORDER,
        Slip.MOVED,
        Slip.INDENT,
        Slip.UNTESTED,
        Slip.CONDITION,
        Slip.NUMBER,
        Slip.TEXT,
    }
)

_PER_BRANCH = 400_000
_PER_VERIFICATION = 900_000
_FOR_RIVALS = 2_000_000  # of a mend that has proved its line, but leaves a flaw
_MOST_SLOW_VERIFICATIONS = 2
_MOST_PARTIAL_MENDS = 6
_MOST_IDLE_LINES = 4  # a draft that does without more has abandoned the code, not mended it
_FASTER = 0.9  # the share of a slow draft's steps below which another is worth timing
_NO_CURE = 1.3  # times the steps from before: it has lost its marks, not moved them
_BATCH = 48
_BATCH_SPREAD = 0.5  # in cost, so that a likely edit does not wait for unlikely ones
_SAMPLE = 8  # inputs on which a partial mend is scored

# Added to a draft's cost.
_IDLE_CODE = 2.0  # lines that ran before no longer do
_SECOND_EDIT = 3.0
_FULL_PROGRESS = -3.0
_REGRESSION = 1.2
_DEAREST_PARTIAL = 6.5
_RIVALRY = 2.0  # how much dearer than a mend that leaves a flaw a whole repair may be


class _Branch(NamedTuple):
    """A draft, with the edits that are still to be tried on it."""

    draft: Draft
    edits: deque[Edit]
    removals: list[Edit]
    gates: list[Hurdle]
    sample: list[Hurdle]
    runs: dict[int, Run]  # the draft's own, by the id of the trial
    aim: Aim | None
    built: deque[Draft]  # of the next edits, in a language whose drafts are built in batches

    @property
    def cost(self) -> float:
        return self.draft.cost + self.edits[0].cost


class RepairSearch:
    def __init__(
        self,
        kata: Kata,
        editor: Editor,
        screen: Screen,
        course: Course,
        verify: Callable[[str], Verified],
    ) -> None:
        self._kata = kata
        self._editor = editor
        self._screen = screen
        self._course = course
        self._verify = verify
        self._branches: list[_Branch] = []
        self._survivors: list[Draft] = []
        self._partial: list[Draft] = []
        self._tried: set[str] = set()
        self._lessons: list[Hurdle] = []  # inputs on which a survivor failed its verification
        self._fallback: Mend | None = None
        self._too_slow: list[Draft] = []
        self._expansions = count(1)
        self._start = Draft("", "")
        self._budget = 0.0
        self._has_wrong_answers = False
        self._behaviours: set[str] = set()  # of the partial mends: a second alike adds nothing

    def run(self, start: Draft, leads: Leads, aim: Aim | None, budget: float) -> Mend | None:
        self._start, self._has_wrong_answers = start, aim is None
        self._budget = budget
        self._tried.add(start.essentials)
        self._branch(start, leads, aim)
        while len(self._too_slow) < _MOST_SLOW_VERIFICATIONS:
            is_spent = self._screen.spent >= self._budget
            self._branches = [it for it in self._branches if it.edits and not is_spent]
            branch = min(self._branches, key=_cost, default=None)
            horizon = branch.cost if branch else float("inf")
            survivor = min(self._survivors, key=lambda it: (it.cost, it.steps), default=None)
            partial = None if is_spent else min(self._partial, key=_cost, default=None)
            if survivor and survivor.cost <= horizon and self._screen.spent < budget * 1.3:
                self._survivors.remove(survivor)
                if self._is_a_repair(survivor):
                    return Mend(survivor, None)
            elif partial and partial.cost + 1.5 <= horizon:
                self._partial.remove(partial)
                if next(self._expansions) <= _MOST_PARTIAL_MENDS:
                    self._branch(partial, Leads(leads.slips), None)
            elif branch:
                self._advance(branch)
            else:
                break
        return self._fallback

    def _branch(self, draft: Draft, leads: Leads, aim: Aim | None) -> None:
        self._screen.spent += _PER_BRANCH
        hurdles, text = self._course.hurdles + self._lessons, draft.essentials
        runs = self._screen.run([text], hurdles, detail=Detail.SORTS, most_runaways=6)[0]
        sorts: dict[str, set[str]] = {}
        for run in runs:
            for name, seen in (footprint(run.outcome).sorts or {}).items():
                sorts.setdefault(name, set()).update(seen)
        edits = ranked(
            (it for it in self._editor.edits(text, sorts) if _serves(it, aim, leads)),
            runs,
            leads,
            lambda line: self._editor.sources_of(text, line),
        )
        failing = [hurdle for hurdle, run in zip(hurdles, runs) if not run.is_right]
        gates = self._course.opening or _two_of(failing or hurdles[: len(hurdles) // 2 or 1])
        others = [it for it in hurdles[: len(hurdles) * 3 // 4] if it not in gates]
        sample = others[:: max(len(others) // _SAMPLE, 1)][:_SAMPLE]
        by_trial = {id(run.trial): run for run in runs}
        removals = [it for it in edits if it.only_removes(text) and not self._editor.batch]
        branch = _Branch(draft, deque(edits), removals, gates, sample, by_trial, aim, deque())
        self._branches.append(branch)

    def _advance(self, branch: _Branch) -> None:
        """Takes the next few edits as far as they get."""
        heaviest = max(it.lines for it in branch.gates)
        drafts: list[Draft] = []
        most, dearest = max(min(_BATCH, 1_000_000 // heaviest), 2), branch.cost + _BATCH_SPREAD
        if batch := self._editor.batch:
            self._build_ahead(branch, batch)
        while branch.edits and len(drafts) < most and branch.cost <= dearest:
            if batch and not branch.built:
                break
            edit = branch.edits.popleft()
            draft = branch.built.popleft() if batch else self._edited(branch, edit)
            if draft.essentials not in self._tried:
                self._tried.add(draft.essentials)
                drafts.append(draft)

        before = self._score(branch.gates, branch.runs)
        nearer = []
        for draft, runs in zip(drafts, self._run(drafts, branch.gates)):
            own = {id(run.trial): run for run in runs}
            is_nearer = self._score(branch.gates, own) > before + 0.02 or _gets_further(own, branch)
            is_nearer |= (
                draft.edits[-1].is_surely_needed and self._score(branch.gates, own) >= before
            )
            is_nearer &= not draft.edits[1:]
            if clears(runs, branch.gates) or (is_nearer and not branch.aim):
                nearer.append((draft, own))
        drafts = []
        sampled = self._run([draft for draft, _ in nearer], branch.sample, most_runaways=2)
        for (draft, own), runs in zip(nearer, sampled):
            own |= {id(run.trial): run for run in runs}
            if clears(runs, branch.sample) and all(run.is_right for run in own.values()):
                drafts.append(draft)
            elif not branch.aim:
                self._keep_if_nearer(draft, own, branch)
        if branch.aim and (gauge := branch.aim.gauge):
            cures = [it for it in drafts if it.edits[-1].slip in branch.aim.cures]
            others = [it for it in drafts if it not in cures]
            runs_on = zip(others, self._run(others, [gauge]))
            drafts = cures + [draft for draft, runs in runs_on if clears(runs, [gauge])]
        self._finish(drafts, branch)

    def _build_ahead(self, branch: _Branch, batch: Batch) -> None:
        if not branch.built:
            ahead = [self._edited(branch, it) for it in islice(branch.edits, batch.size)]
            self._run(ahead, [])
            self._screen.spent += batch.price * (1 + len(ahead) / batch.size) / 2
            branch.built.extend(ahead)

    def _finish(self, drafts: list[Draft], branch: _Branch) -> None:
        hurdles = [it._replace(lines=it.lines * 4) for it in self._course.hurdles] + self._lessons
        ran_before = lines_run(branch.runs.values())
        for draft, runs in zip(drafts, self._run(drafts, hurdles, detail=Detail.LINES)):
            if not clears(runs, hurdles):
                self._keep_if_nearer(draft, {id(run.trial): run for run in runs}, branch, hurdles)
                continue
            if branch.aim and self._steps(runs) > _NO_CURE * self._steps([*branch.runs.values()]):
                continue
            alone = self._without_the_first(draft)
            if alone and clears(own := self._run([alone], hurdles)[0], hurdles):
                self._survivors.append(alone._replace(steps=self._steps(own)))
            idle = _lines_left_idle(branch.draft, draft, ran_before, lines_run(runs))
            if idle > _MOST_IDLE_LINES:
                continue
            is_idle = idle > 0 or self._is_a_removal_in_disguise(draft.edits[-1], branch, hurdles)
            cost = draft.cost + _IDLE_CODE * is_idle
            self._survivors.append(draft._replace(cost=cost, steps=self._steps(runs)))

    def _steps(self, runs: Sequence[Run]) -> int:
        return sum(footprint(run.outcome).steps for run in runs[: len(self._course.hurdles)])

    def _without_the_first(self, draft: Draft) -> Draft | None:
        """A first edit may only have led the search to the second, which is enough by itself."""
        if len(draft.edits) < 2 or draft.is_for_a_warning:
            return None
        first, second = draft.edits
        splices = splices_before(first.splices, second.splices)
        if splices is None:
            return None
        texts = spliced(self._start.text, splices), spliced(self._start.essentials, splices)
        return Draft(*texts, (second._replace(splices=splices),), second.cost)

    def _is_a_removal_in_disguise(self, edit: Edit, branch: _Branch, hurdles: list[Hurdle]) -> bool:
        """If the code is right without some part, a change inside that part only disables it."""
        if edit.slip not in _MAY_DISABLE:
            return False
        text = branch.draft.essentials
        removals = [it for it in branch.removals if it.covers(edit) and it.splices != edit.splices]
        texts = [spliced(text, it.splices) for it in removals]
        tried = zip(texts, self._screen.run(texts, branch.gates))
        texts = [text for text, runs in tried if clears(runs, branch.gates)]
        return any(clears(runs, hurdles) for runs in self._screen.run(texts, hurdles))

    def _keep_if_nearer(
        self, draft: Draft, own: dict[int, Run], branch: _Branch, hurdles: Sequence[Hurdle] = ()
    ) -> None:
        if draft.edits[1:] or branch.aim:
            return
        hurdles = hurdles or branch.gates + branch.sample
        before, after = self._score(hurdles, branch.runs), self._score(hurdles, own)
        spoils = any(
            not run.is_right and key in branch.runs and branch.runs[key].is_right
            for key, run in own.items()
        )
        behaviour = repr(
            [(run.value, run.outcome.error, run.outcome.stack) for run in own.values()]
        )
        is_constant = len(own) > 3 and len({repr(run.value) for run in own.values()}) == 1
        progress = (after - before) / (1 - before) if after > before and not is_constant else 0
        progress = max(progress, 0.45 * _gets_further(own, branch))
        if draft.edits[0].is_surely_needed and after >= before:  # two mistakes may hide each other
            progress = max(progress, 0.5)
        if progress and behaviour not in self._behaviours:
            self._behaviours.add(behaviour)
            cost = draft.cost + _SECOND_EDIT + _FULL_PROGRESS * progress + _REGRESSION * spoils
            self._partial += [draft._replace(cost=cost)] * (cost <= _DEAREST_PARTIAL)

    def _is_a_repair(self, draft: Draft) -> bool:
        if self._lessons and not clears(self._run([draft], self._lessons)[0], self._lessons):
            self._partial += [draft._replace(cost=draft.cost + 1)] * (len(draft.edits) == 1)
            return False
        is_no_faster = any(draft.steps > it.steps * _FASTER for it in self._too_slow)
        if is_no_faster and draft.edits[-1].slip not in CURES:
            return False
        flaw, failure = self._verify(draft.text)
        self._screen.spent += _PER_VERIFICATION / (4 if flaw is Flaw.EVASIVE else 1)
        if flaw is Flaw.WRONG:
            if failure:
                self._lessons.append(Hurdle(failure.trial, _most_lines(self._course)))
                self._partial += [draft._replace(cost=draft.cost + 1)] * (len(draft.edits) == 1)
        elif flaw in (Flaw.SLOW, Flaw.WARNING):
            self._too_slow += [draft] * (flaw is Flaw.SLOW)
            self._settle_for(Mend(draft, flaw))
        return flaw is None

    def _settle_for(self, mend: Mend) -> None:
        """Its answers are right. Only a rival as likely, or a cure on top of it, can do better."""
        draft = mend.draft
        if self._fallback is None and self._has_wrong_answers:
            self._fallback = mend
            self._budget = min(self._budget, self._screen.spent + _FOR_RIVALS)
            self._partial.clear()
            self._survivors = [it for it in self._survivors if it.cost <= draft.cost + _RIVALRY]
            for branch in self._branches:
                limit = draft.cost + _RIVALRY - branch.draft.cost
                while branch.edits and branch.edits[-1].cost > limit:
                    branch.edits.pop()
        if len(draft.edits) == 1 and draft.edits[0].slip not in (
            MARKS if mend.leaves is Flaw.WARNING else SAVINGS
        ):
            is_warned = mend.leaves is Flaw.WARNING
            aim = Aim(MARKS if is_warned else SAVINGS)
            self._branch(draft._replace(is_for_a_warning=is_warned), Leads(), aim)

    def _edited(self, branch: _Branch, edit: Edit) -> Draft:
        draft = branch.draft
        for earlier in draft.edits:
            lines = (line_before(self._start.text, earlier.splices, it) for it in edit.lines)
            edit = edit._replace(lines=tuple(dict.fromkeys(lines)))
        texts = spliced(draft.text, edit.splices), spliced(draft.essentials, edit.splices)
        return Draft(
            *texts, (*draft.edits, edit), draft.cost + edit.cost, 0, draft.is_for_a_warning
        )

    def _run(
        self,
        drafts: Sequence[Draft],
        hurdles: Sequence[Hurdle],
        *,
        detail: Detail = Detail.STEPS,
        most_runaways: int = 1,
    ) -> list[list[Run]]:
        texts = [it.essentials for it in drafts]
        return self._screen.run(texts, hurdles, detail=detail, most_runaways=most_runaways)

    def _score(self, hurdles: Sequence[Hurdle], runs: dict[int, Run]) -> float:
        own = (runs.get(id(it.trial)) for it in hurdles)
        return fsum(closeness(self._kata, run) for run in own if run) / len(hurdles)


def _cost(it: Draft | _Branch) -> float:
    return it.cost


def _serves(edit: Edit, aim: Aim | None, leads: Leads) -> bool:
    if aim is None:
        return edit.slip not in SAVINGS and (edit.slip not in MARKS or edit.slip in leads.slips)
    if edit.slip in CURES:
        return edit.slip in aim.cures
    return aim.gauge is not None and (not aim.lines or not aim.lines.isdisjoint(edit.lines))


def _gets_further(runs: dict[int, Run], branch: _Branch) -> bool:
    """Whether a draft gets past a crash, if only to meet another mistake."""
    key = id(branch.gates[0].trial)
    before, after = branch.runs.get(key), runs.get(key)
    if not (before and after and before.status is Status.CRASHED and not after.outcome.ran_away):
        return False
    is_elsewhere = before.outcome.stack[-1:] != after.outcome.stack[-1:]
    return is_elsewhere and footprint(after.outcome).steps > footprint(before.outcome).steps


def _two_of(hurdles: list[Hurdle]) -> list[Hurdle]:
    """The smallest, and one with another answer, so that no constant gets through."""
    others = [it for it in hurdles[1:] if it.trial.expected != hurdles[0].trial.expected]
    return hurdles[:1] + (others or hurdles[1:])[:1]


def _most_lines(course: Course) -> int:
    return 20 * max(it.lines for it in course.hurdles)


def _lines_left_idle(before: Draft, after: Draft, ran_before: Set[int], ran_after: Set[int]) -> int:
    """Those that are still there and used to run, but no longer do."""
    old, new = ([line.strip() for line in it.essentials.split("\n")] for it in (before, after))
    were_run = {old[line - 1] for line in ran_before if 0 < line <= len(old)}
    are_run = {new[line - 1] for line in ran_after if 0 < line <= len(new)}
    return len(were_run & set(new) - are_run)
