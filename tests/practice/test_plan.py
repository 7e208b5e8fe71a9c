"""Simulated learners follow the plan on a fake clock."""

import json
from datetime import timedelta
from random import Random

import pytest

from graders.catalog import all_katas, find_kata
from graders.catalog.base.kata import Family
from graders.practice.history.models import Mode
from graders.practice.mocks import draw_problem
from graders.practice.plan.planner import make_plan, pick_kata, plan_today
from graders.practice.plan.tasks import TaskKind
from graders.practice.progress import load_progress
from tests.practice.rig import DAY, START, begin, run, sit, solve, words

DAYS = 21
MOST_ASKED = {"number_of_islands", "rotting_oranges", "course_schedule", "course_schedule_ii"}


def set_up(session, minutes, days=DAYS):
    day = session.clock.today() + timedelta(days=days)
    run(session, "plan", "--interview-date", str(day), "--minutes-a-day", str(minutes))


def complete(session, task, weak_at):
    history = session.history
    if task.command.startswith("kata interview"):
        kata = draw_problem(session, Random(0), is_short="--short" in task.command)
        sitting = history.answers.begin_sitting("interview", session.clock.now(), kata.name)
        solve(session, kata.name, 50 * kata.target_minutes, sitting_id=sitting.id, mode=Mode.EXAM)
        if "--short" not in task.command:
            solve(session, "one_ladder", 400, sitting_id=sitting.id, mode=Mode.FOLLOW_UP)
        history.answers.finish_sitting(sitting, session.clock.now())
    elif task.kind is TaskKind.QUIZ:
        question = "buckets-time" if task.subject == "complexity" else task.subject
        sit(session, task.subject, [(True, 10)] * 4, question)
    elif task.command.endswith("--find-bug"):
        solve(session, task.subject, 100, mode=Mode.FIND_BUG)
    else:
        target = 60 * find_kata(task.subject).target_minutes
        mode = Mode.EXAM if task.command.endswith("--exam") else Mode.PRACTICE
        if task.subject in weak_at:
            solve(
                session,
                task.subject,
                1.4 * target,
                faults=["off-by-one"] * 2,
                mode=mode,
            )
        else:
            solve(session, task.subject, 0.7 * target, mode=mode)


def follow(session, minutes, weak_at=(), skipped=()):
    """Do every planned task, day by day. Return each day's tasks."""
    set_up(session, minutes)
    diary = []
    for number in range(DAYS):
        session.clock.moment = START + number * DAY
        plan, done = make_plan(load_progress(session)), []
        assert len(plan.days) == DAYS - number
        assert max(day.minutes for day in plan.days) <= minutes
        while number not in skipped and (tasks := plan_today(load_progress(session)).days[0].tasks):
            complete(session, tasks[0], weak_at)
            done.append(tasks[0])
            assert sum(task.minutes for task in done) <= minutes
        diary.append(done)
    return diary


def days_of(diary, kata):
    return [
        number
        for number, done in enumerate(diary)
        if any(
            task.subject == kata and task.kind in (TaskKind.NEW, TaskKind.REVIEW) for task in done
        )
    ]


def families_met(session):
    return {find_kata(name).family for name in load_progress(session).by_kata}


@pytest.mark.sweep
def test_a_strong_learner_meets_the_families_and_criteria_and_ends_with_a_mock(session):
    diary = follow(session, 60)
    assert families_met(session) == {kata.family for kata in all_katas()} - {Family.SCALE}
    assert load_progress(session).criteria_met == 7
    assert set(load_progress(session).by_kata) >= MOST_ASKED
    assert diary[-1][0].command == "kata interview"


@pytest.mark.sweep
def test_a_weak_learner_gets_drills_and_still_meets_the_most_asked_katas(session):
    diary = follow(session, 60, weak_at=[kata.name for kata in all_katas()])
    assert set(load_progress(session).by_kata) >= MOST_ASKED
    assert any("off-by-one" in task.why for done in diary for task in done)


@pytest.mark.sweep
def test_a_weak_kata_comes_back_sooner_and_more_often(session):
    diary = follow(session, 60, weak_at=["genetic_mutation"])
    weak, strong = days_of(diary, "genetic_mutation"), days_of(diary, "word_ladder")
    assert weak[1] - weak[0] < strong[1] - strong[0]
    assert len(weak) > len(strong)


@pytest.mark.sweep
def test_the_plan_adjusts_to_skipped_days(session):
    diary = follow(session, 60, skipped={0, 3, 4, 5, 9, 12, 13, 17})
    assert diary[1][0].subject == "buckets"
    assert set(load_progress(session).by_kata) >= MOST_ASKED
    assert diary[-1][0].kind is TaskKind.MOCK


@pytest.mark.sweep
@pytest.mark.parametrize("minutes", [5, 12, 25, 45, 120, 600])
def test_no_day_is_overbooked_whatever_the_minutes(session, minutes):
    diary = follow(session, minutes, weak_at=["buckets", "word_ladder"], skipped={2})
    assert [number for number, done in enumerate(diary) if not done] == [2]


def test_the_plan_remembers_the_minutes_and_lists_what_did_not_fit(session):
    set_up(session, 20, days=3)
    document = json.loads(run(session, "plan", "--json").stdout)
    assert (document["schema"], document["minutes_a_day"], len(document["days"])) == (1, 20, 3)
    assert {"command", "minutes", "why"} <= set(document["days"][0]["tasks"][0])
    assert "all_keys" in document["did_not_fit"]["new"]
    assert "not fit" in words(run(session, "plan").stdout)


def test_without_a_date_the_plan_covers_three_weeks_and_the_home_screen_shows_today(session):
    days = json.loads(run(session, "plan", "--json").stdout)["days"]
    assert (len(days), days[0]["date"]) == (21, str(session.clock.today()))
    home = words(run(session).stdout)
    assert days[0]["tasks"] and all(task["command"] in home for task in days[0]["tasks"])


def test_a_running_attempt_comes_first(session):
    begin(session, "all_keys")
    assert plan_today(load_progress(session)).days[0].tasks[0].kind is TaskKind.RESUME


def test_practice_picks_a_due_review_before_a_new_kata(session):
    solve(session, "word_ladder", 2000)
    assert pick_kata(load_progress(session))[0].name == "buckets"
    session.clock.advance(DAY)
    assert pick_kata(load_progress(session))[0].name == "word_ladder"
