import pytest

from graders.catalog import find_kata
from graders.practice.history.facts import EventKind
from graders.practice.mastery import CRITERIA
from graders.practice.overview import next_step, pick_kata, survey
from tests.practice.rig import DAY, begin, sit, solve


def mastery(desk, name):
    return next(it for it in survey(desk).mastery if it.criterion.id == name)


def test_each_coding_criterion_has_its_katas_par_as_its_limit():
    limits = {it.kata: it.limit for it in CRITERIA if it.kata}
    assert limits == {name: 60 * find_kata(name).par_minutes for name in limits}


@pytest.mark.parametrize(("seconds", "met"), [(900, True), (901, False)])
def test_a_clean_solve_must_be_within_the_limit(desk, seconds, met):
    solve(desk, "word_ladder", seconds, faults=["off-by-one"])
    assert mastery(desk, "word-ladder").met is met
    assert mastery(desk, "word-ladder").best == seconds


@pytest.mark.parametrize(
    "blemish",
    [
        {"events": [EventKind.HINT]},
        {"events": [EventKind.SOLUTION]},
        {"events": [EventKind.PAUSE]},
        {"events": [EventKind.RESTORE]},
        {"warning": "visited-on-dequeue"},
    ],
)
def test_help_a_pause_or_a_warning_earns_nothing(desk, blemish):
    solve(desk, "word_ladder", 60, **blemish)
    judged = mastery(desk, "word-ladder")
    assert (judged.met, judged.best, judged.latest.seconds) == (False, None, 60)


def test_hints_outside_the_attempt_or_on_another_kata_do_not_count(desk):
    desk.note(find_kata("word_ladder"), EventKind.HINT, 1)
    attempt = begin(desk, "word_ladder")
    desk.note(find_kata("genetic_mutation"), EventKind.HINT, 1)
    assert desk.history.attempts.refreshed(attempt).blemishes == []


def test_a_criterion_stays_met_and_the_latest_try_shows(desk):
    solve(desk, "word_ladder", 500)
    solve(desk, "word_ladder", 1000)
    judged = mastery(desk, "word-ladder")
    assert (judged.met, judged.best, judged.remark) == (True, 500, "over time")


@pytest.mark.parametrize(
    ("marks", "met"),
    [
        ([(True, 60)] * 4, True),
        ([(True, 5)] * 3, False),
        ([(True, 5)] * 5 + [(False, 5)], False),
        ([(True, 5)] * 5 + [(True, 61)], False),
    ],
)
def test_recognition_takes_a_whole_round_right_and_in_time(desk, marks, met):
    sit(desk, "recognise", marks)
    assert mastery(desk, "recognise").met is met


def test_only_the_time_of_buckets_meets_the_complexity_criterion(desk):
    sit(desk, "complexity", [(True, 5)], "pairs-time")
    assert not mastery(desk, "complexity").met
    sit(desk, "complexity", [(True, 500)], "buckets-time")
    assert mastery(desk, "complexity").met


def test_what_is_due_comes_before_what_is_new(desk):
    solve(desk, "word_ladder", 2000)
    assert pick_kata(survey(desk))[0].name == "buckets"
    desk.clock.advance(DAY)
    assert pick_kata(survey(desk))[0].name == "word_ladder"
    assert next_step(survey(desk)).command == "kata practice word_ladder"


def test_following_the_next_step_meets_every_criterion_and_leads_to_an_interview(desk):
    while (command := next_step(survey(desk)).command) != "kata interview":
        _, verb, name = command.split()
        if verb == "practice":
            solve(desk, name, 100)
        else:
            sit(desk, name, [(True, 10)] * 4, "buckets-time")
    assert survey(desk).criteria_met == 7
