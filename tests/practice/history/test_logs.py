from graders.catalog import find_kata
from graders.practice.hints import hints_for
from graders.practice.history.models import AttemptOutcome, EventKind
from graders.practice.progress import load_progress
from graders.record import Finding, Severity, Verdict
from tests.practice.rig import DAY, GENES, START, begin, result, solve, submit


def test_paused_time_is_not_counted_even_with_repeated_pause_events(session):
    attempt = begin(session, GENES.name)
    for kind in (EventKind.PAUSE, EventKind.PAUSE, EventKind.RESUME, EventKind.RESUME):
        session.clock.advance(100)
        session.record_event(GENES, kind)
    session.clock.advance(5)
    assert submit(session, attempt).final_seconds == 205


def test_a_clock_that_is_set_back_gives_no_negative_time(session):
    assert begin(session, GENES.name).seconds(START - 500) == 0


def test_grading_time_is_not_added_to_the_attempt(session):
    attempt = begin(session, GENES.name)
    session.clock.advance(100)
    pending = session.begin_grading(GENES, "grade", attempt)
    session.clock.advance(30)
    pending.record(result(GENES.name))
    assert session.history.attempts.refreshed(attempt).final_seconds == 100


def test_a_submission_cannot_revive_an_abandoned_attempt(session):
    attempt = session.history.attempts.abandon(begin(session, GENES.name), START + 60)
    after = submit(session, attempt)
    assert (after.outcome, after.submissions) == (AttemptOutcome.ABANDONED, 0)


def test_a_blank_stub_is_not_a_submission(session):
    assert submit(session, begin(session, GENES.name), Verdict.NOT_STARTED).submissions == 0


def test_hints_start_again_with_a_fresh_stub(session):
    hints = hints_for(GENES, None)
    assert [list(session.take_hint(GENES, hints).general) for _ in range(2)] == [[1], [2]]
    begin(session, GENES.name)
    assert list(session.take_hint(GENES, hints).general) == [1]


def test_a_bug_counts_once_per_attempt_or_day_and_a_note_never_counts(session):
    def grade(*args, **options):
        pending = session.begin_grading(find_kata("word_ladder"), "watch")
        pending.record(result("word_ladder", *args, **options))

    solve(session, "word_ladder", 60, faults=["off-by-one"] * 3)
    solve(session, GENES.name, 60, faults=["off-by-one"])
    for _ in range(2):
        grade(Verdict.WRONG, "no-visited")
        grade(Verdict.WRONG, "no-visited")
        grade(Verdict.PASSED, "begin-revisited", Severity.NOTE)
        grade(Verdict.NOT_LOADED, "syntax-error")
        session.clock.advance(DAY)
    faults = session.history.gradings.bugs_since(START)
    assert {bug.id: (bug.times, bug.katas) for bug in faults} == {
        "off-by-one": (2, (GENES.name, "word_ladder")),
        "no-visited": (2, ("word_ladder",)),
    }


def test_only_proved_bugs_recur_and_generic_ones_count_by_their_kind(session):
    bug = Finding("slip", Severity.ERROR, "a title", "", "")
    guess = bug._replace(id="off-by-one", proved=False)
    for kind in ("comparison", "missing-copy", "comparison"):
        findings = guess, bug._replace(kind=kind)
        graded = result(GENES.name, Verdict.WRONG)._replace(findings=findings)
        session.begin_grading(GENES, "grade").record(graded)
        session.clock.advance(DAY)
    counts = [(bug.id, bug.name, bug.times) for bug in load_progress(session).bugs]
    assert counts == [("slip", "comparison", 2), ("slip", "missing-copy", 1)]
