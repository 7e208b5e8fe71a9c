from graders.catalog import find_kata
from graders.practice.hints import hints_for
from graders.practice.history.facts import EventKind, Outcome
from graders.record import Severity, Verdict
from tests.practice.rig import DAY, GENES, START, begin, result, solve, submit


def test_the_clock_stands_still_in_a_pause_however_often_it_is_paused(desk):
    attempt = begin(desk, GENES.name)
    for kind in (EventKind.PAUSE, EventKind.PAUSE, EventKind.RESUME, EventKind.RESUME):
        desk.clock.advance(100)
        desk.note(GENES, kind)
    desk.clock.advance(5)
    assert submit(desk, attempt).final_seconds == 205


def test_a_clock_that_is_set_back_gives_no_negative_time(desk):
    assert begin(desk, GENES.name).seconds(START - 500) == 0


def test_the_graders_time_is_not_the_learners(desk):
    attempt = begin(desk, GENES.name)
    desk.clock.advance(100)
    hand_in = desk.hand_in(GENES, "grade", attempt)
    desk.clock.advance(30)
    hand_in.record(result(GENES.name))
    assert desk.history.attempts.refreshed(attempt).final_seconds == 100


def test_a_submission_cannot_revive_an_abandoned_attempt(desk):
    attempt = desk.history.attempts.abandon(begin(desk, GENES.name), START + 60)
    after = submit(desk, attempt)
    assert (after.outcome, after.submissions) == (Outcome.ABANDONED, 0)


def test_the_blank_stub_is_no_submission(desk):
    assert submit(desk, begin(desk, GENES.name), Verdict.NOT_STARTED).submissions == 0


def test_hints_start_again_with_a_fresh_stub(desk):
    hints = hints_for(GENES, None)
    desk.note(GENES, EventKind.HINT, desk.next_hint(GENES, hints))
    assert desk.next_hint(GENES, hints) == 2
    begin(desk, GENES.name)
    assert desk.next_hint(GENES, hints) == 1


def test_a_fault_counts_once_per_attempt_or_day_and_advice_never(desk):
    def grade(*args, **options):
        hand_in = desk.hand_in(find_kata("word_ladder"), "watch")
        hand_in.record(result("word_ladder", *args, **options))

    solve(desk, "word_ladder", 60, faults=["off-by-one"] * 3)
    solve(desk, GENES.name, 60, faults=["off-by-one"])
    for _ in range(2):
        grade(Verdict.WRONG, "no-visited")
        grade(Verdict.WRONG, "no-visited")
        grade(Verdict.PASSED, "begin-revisited", Severity.NOTE)
        grade(Verdict.NOT_LOADED, "syntax-error")
        desk.clock.advance(DAY)
    faults = desk.history.gradings.faults_since(START)
    assert {it.id: (it.times, it.katas) for it in faults} == {
        "off-by-one": (2, (GENES.name, "word_ladder")),
        "no-visited": (2, ("word_ladder",)),
    }
