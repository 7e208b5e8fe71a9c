"""The search for a fix, on a model of a program: its answers are a function of the edits made."""

from collections import Counter
from math import inf

import pytest

from graders.catalog import find_kata
from graders.catalog.base.cases import KnownInput
from graders.judging import judge
from graders.repair.candidates import Flaw, Outcomes, Verified
from graders.repair.edit import Edit, Splice
from graders.repair.evidence import Conclusion
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest, ScreeningSuite
from graders.repair.search import RepairSearch
from graders.sandbox.log import Coverage
from graders.sandbox.messages import Ending, Outcome, StackFrame

KATA = find_kata("genetic_mutation")
NO_PATH = -1


def budgeted(number):
    """Input 0 has no path, and input N has one of N steps."""
    return BudgetedTest(KATA.solved_input(KnownInput((number,), number or NO_PATH)), 1_000)


SAMPLE, OTHERS, HIDDEN = ([*map(budgeted, range(*span))] for span in ((12,), (12, 30), (30, 40)))


def returns(value, steps=100):
    return Outcome(Ending.RETURNED, value=value, observed=Coverage(steps, frozenset(range(1, 40))))


def crashes(line):
    stack = (StackFrame("solution.py", line, "f", 1),)
    coverage = Coverage(line, frozenset(range(1, line + 1)))
    return Outcome(Ending.RAISED, error="KeyError", stack=stack, observed=coverage)


class Model:
    """Stands in for the runner, the source of edits and the referee."""

    kata, is_compiled = KATA, False

    def __init__(self, program, costs, *, kinds=(), objections=(), flaw=lambda made: None):
        """`program(made, number)` is the answer or the outcome, given the titles of the edits."""
        self.spent, self.calls, self.verified = 0.0, Counter(), []
        self._program, self._objections, self._flaw = program, dict(objections), flaw
        noise = {f"noise {number}": 1 + number / 10 for number in range(20)}
        self.edits = {
            title: Edit(
                dict(kinds).get(title, EditKind.TERM),
                cost,
                (Splice(line * 10, line * 10 + 5, title),),
                (line,),
                title,
                site=line,
            )
            for line, (title, cost) in enumerate((costs | noise).items(), 1)
        }

    def run(self, candidates, tests, **_):
        self.spent += 1e-4 * len(candidates) * len(tests)
        return [{test[0]: self._call(edits, test[0]) for test in tests} for edits in candidates]

    def _call(self, edits, solved):
        made = {edit.title for edit in edits}
        self.calls[frozenset(made), solved.args[0]] += 1
        answer = self._program(made, solved.args[0])
        return judge(KATA, solved, answer if isinstance(answer, Outcome) else returns(answer))

    def is_ready_for(self, edits):
        return True

    def propose(self, applied, goal):
        self.spent += 0.1

    def rank(self, edits, runs):
        return {edit: edit.cost for edit in edits}

    def removals_around(self, edit):
        return ()

    def review(self, edits, idle_lines):
        return sum(self._objections.get(edit.title, 0) for edit in edits)

    def loads(self, edits):
        return True

    def verify(self, edits):
        self.verified.append({edit.title for edit in edits})
        for test in HIDDEN:
            if not self._call(edits, test.solved_input).is_right:
                return Verified(Flaw.WRONG, test)
        return Verified(self._flaw(self.verified[-1]))

    def repair(self, budget=3.0, **options):
        suite = ScreeningSuite(list(SAMPLE), OTHERS)
        outcomes = RepairSearch(self, self, suite, self).run(budget)
        pitfalls = tuple(edit for edit in self.edits.values() if edit.is_a_pitfall)
        return Conclusion(self, suite, self, **options).repair(outcomes, pitfalls)


def titles(repair):
    return {edit.title for edit in repair.edits}


def right(number):
    return number or NO_PATH


def off_by_one(made, number):
    return right(number) if made & {"start", "return"} or not number else number + 1


def four_bugs(made, number):
    """A crash hides a search that never finds its goal, which hides a count that is too high."""
    if "key" not in made:
        return crashes(5)
    if "goal" not in made or not number:
        return NO_PATH if "no path" in made else 0
    return off_by_one(made, number)


FOUR_EDITS = {"key": 2, "goal": 2.5, "start": 1.5, "no path": 1.2}


def test_the_cheapest_fix_wins_and_is_the_only_one_verified():
    model = Model(off_by_one, {"return": 1.7, "start": 1.5})
    assert titles(model.repair()) == {"start"}
    assert model.verified == [{"start"}]


@pytest.mark.parametrize(("objection", "fix"), [(2, "return"), (inf, "return"), (0.1, "start")])
def test_a_workaround_gives_way_to_a_real_fix(objection, fix):
    model = Model(off_by_one, {"start": 1, "return": 2.5}, objections={"start": objection})
    assert titles(model.repair()) == {fix}


def test_a_rejected_fix_is_not_shown_even_if_there_is_no_other():
    assert Model(off_by_one, {"start": 1}, objections={"start": inf}).repair() is None


def test_four_bugs_that_hide_each_other_are_fixed():
    repair = Model(four_bugs, FOUR_EDITS).repair()
    assert (titles(repair), repair.remaining_flaw) == (set(FOUR_EDITS), None)


def test_each_bug_gets_an_input_that_fails_with_only_that_bug_left():
    bugs = {bug.edit.title: bug for bug in Model(four_bugs, FOUR_EDITS).repair().bugs}
    assert (bugs["no path"].run.args, bugs["no path"].run.value) == ((0,), 0)
    assert (bugs["start"].run.args, bugs["start"].run.value) == ((1,), 2)
    assert [title for title, bug in bugs.items() if bug.explains] == ["key"]


def test_a_pair_is_found_when_neither_edit_changes_an_answer():
    def program(made, number):
        if {"enter", "find"} <= made:
            return right(number)
        return returns(NO_PATH, steps=500 if "enter" in made else 100)

    assert titles(Model(program, {"enter": 1.5, "find": 1.5}).repair()) == {"enter", "find"}


def test_one_edit_is_preferred_to_two_that_make_up_for_each_other():
    def program(made, number):
        error = 0 if "both" in made else 2 - len(made & {"first", "second"})
        return number + error if number else NO_PATH

    assert titles(Model(program, {"first": 1, "second": 1, "both": 3.5}).repair()) == {"both"}


def test_an_edit_that_helped_but_is_not_needed_is_dropped():
    def program(made, number):
        return right(number) if "real" in made or ("decoy" in made and number < 10) else NO_PATH

    model = Model(program, {"decoy": 0.5, "real": 5})
    assert titles(model.repair()) == {"real"}


def test_a_bug_that_only_verification_shows_is_fixed_next():
    def program(made, number):
        return 0 if number == 35 and "rare" not in made else off_by_one(made, number)

    repair = Model(program, {"start": 1, "rare": 3}).repair()
    assert {bug.edit.title: bug.run.args for bug in repair.bugs} == {"start": (1,), "rare": (35,)}


@pytest.mark.parametrize(
    ("flaw", "kind"), [(Flaw.SLOW, EditKind.LIST_SCAN), (Flaw.WARNING, EditKind.LATE_MARK)]
)
def test_slowness_or_a_warning_is_a_further_bug(flaw, kind):
    options = {"kinds": {"faster": kind}, "flaw": lambda made: None if "faster" in made else flaw}
    repair = Model(off_by_one, {"start": 1, "faster": 1}, **options).repair()
    assert [bug.effect for bug in repair.bugs] == [Flaw.WRONG, flaw]
    assert repair.remaining_flaw is None
    repair = Model(off_by_one, {"start": 1}, **options).repair()
    assert (titles(repair), repair.remaining_flaw) == ({"start"}, flaw)


def test_a_sound_edit_is_shown_when_another_bug_has_no_fix():
    repair = Model(lambda made, n: 0 if n % 7 == 3 else off_by_one(made, n), {"start": 1}).repair()
    assert (titles(repair), repair.remaining_flaw) == ({"start"}, Flaw.WRONG)
    assert sorted(run.args for run in repair.failures) == [(3,), (10,), (17,), (24,)]


@pytest.mark.parametrize(
    "program",
    [
        lambda made, n: right(n) if n < (3 if "edit" in made else 1) else 0,
        lambda made, n: right(n) if (n != 5 if "edit" in made else n == 5) else 0,
    ],
    ids=["it fixes few inputs", "it breaks one"],
)
def test_an_edit_with_weak_evidence_is_not_shown(program):
    assert Model(program, {"edit": 1}).repair() is None


def test_an_early_return_is_a_partial_fix_only_if_it_is_trusted():
    def program(made, number):
        return 0 if number % 7 == 3 else off_by_one(made, number)

    model = Model(program, {"start": 1}, kinds={"start": EditKind.SPECIAL_CASE})
    assert model.repair() and not model.repair(trusts_early_returns=False)


@pytest.mark.parametrize(("steps", "is_shown"), [(110, True), (300, False)])
def test_a_comparison_that_only_searches_more_is_no_partial_fix(steps, is_shown):
    def program(made, number):
        answer = 0 if number % 7 == 3 else off_by_one(made, number)
        return returns(answer, steps if "start" in made else 100)

    model = Model(program, {"start": 2}, kinds={"start": EditKind.COMPARISON})
    assert bool(model.repair()) == is_shown


def test_what_is_wrong_on_sight_is_fixed_too():
    model = Model(off_by_one, {"start": 1, "is": 0.5}, kinds={"is": EditKind.IDENTITY})
    effects = {bug.edit.title: bug.effect for bug in model.repair().bugs}
    assert effects == {"start": Flaw.WRONG, "is": None}
    assert model.verified[-1] == {"start", "is"}


def test_a_pitfall_is_shown_if_it_brings_answers_closer():
    def program(made, number):
        return number + (1 if "overflow" in made else 50)

    repair = Model(program, {"overflow": 1.4}).repair()
    assert (titles(repair), repair.remaining_flaw) == ({"overflow"}, Flaw.WRONG)
    assert Model(program, {"overflow": 2}).repair() is None


def test_a_fix_that_fails_only_a_large_test_is_completed_by_what_is_wrong_on_sight():
    options = {
        "kinds": {"is": EditKind.IDENTITY},
        "flaw": lambda made: None if "is" in made else Flaw.WRONG,
    }
    repair = Model(off_by_one, {"start": 1, "is": 0.5}, **options).repair()
    assert (titles(repair), repair.remaining_flaw) == ({"start", "is"}, None)
    assert {bug.effect for bug in repair.bugs} == {Flaw.WRONG}


def test_an_edit_is_not_tried_on_an_input_that_does_not_reach_it():
    model = Model(
        lambda made, n: crashes(2) if n == 1 else NO_PATH, {"early": 2, "a": 2, "late": 2}
    )
    model.repair(budget=0.01)
    assert model.calls[frozenset({"early"}), 1]
    assert model.calls[frozenset({"late"}), 2] and not model.calls[frozenset({"late"}), 1]


def test_the_search_stops_at_its_budget():
    model = Model(four_bugs, FOUR_EDITS)
    repair = model.repair(budget=0.002)
    assert (repair and repair.remaining_flaw) in (None, Flaw.WRONG) and not model.verified


def test_a_late_mark_is_a_partial_fix_only_if_a_check_saw_it_matter():
    def program(made, number):
        return 0 if number % 7 == 3 else off_by_one(made, number)

    model = Model(program, {"start": 1}, kinds={"start": EditKind.LATE_MARK})
    assert model.repair(foreseen={EditKind.LATE_MARK}) and not model.repair()


def test_no_edit_of_a_partial_fix_breaks_what_another_one_fixes():
    def program(made, number):
        fixed = range(1, 12) if "real" in made else ()
        if {"real", "lucky"} <= made:
            fixed = [*range(1, 11), *range(12, 28)]
        return right(number) if number in fixed else 0

    model = Model(program, {"real": 1.5, "lucky": 1.5})
    real, lucky = model.edits["real"], model.edits["lucky"]
    outcomes = Outcomes(None, {}, {(real,): 0.4, (real, lucky): 0.9})
    conclusion = Conclusion(model, ScreeningSuite(list(SAMPLE), OTHERS), model)
    assert titles(conclusion.repair(outcomes, ())) == {"real"}
