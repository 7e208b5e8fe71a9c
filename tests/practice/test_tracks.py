"""The default order of the plan, and keeping every suggestion to a track."""

import json
from random import Random

import pytest

from graders.catalog import all_katas, find_kata
from graders.practice.curriculum import katas_on, teaching_order
from graders.practice.history import schema
from graders.practice.mastery import CRITERIA
from graders.practice.mocks import MockInterview, draw_problem
from graders.practice.plan.planner import pick_kata, pick_kata_to_hunt
from graders.practice.progress import load_progress
from graders.practice.questions.on_track import on_track
from graders.practice.questions.topics import APPROACH, RECOGNISE, draw
from graders.practice.tracks import Track, is_extra
from tests.practice.rig import DAY, WRONG, begin, run, sit, solve, words, write

LEETCODE_NUMBERS = {
    Track.BLIND_75: {102, 133, 200, 207, 261, 269, 323, 417},
    Track.GRIND_75: {102, 127, 133, 199, 200, 207, 542, 721, 733, 994},
    Track.NEETCODE_150: {102, 127, 130, 133, 199, 200, 207, 210, 261, 269, 286, 323, 417, 695}
    | {743, 787, 994},
}


def document(session, *args):
    return json.loads(run(session, *args, "--json").stdout)


def commands(plan):
    return [task["command"] for day in plan["days"] for task in day["tasks"]]


def names_on(track):
    return {kata.name for kata in katas_on(track)}


@pytest.mark.parametrize("track", LEETCODE_NUMBERS)
def test_the_list_shows_the_katas_of_a_study_list(session, track):
    listed = document(session, "list", "--track", track.value)["katas"]
    assert {entry["leetcode"] for entry in listed} == LEETCODE_NUMBERS[track]
    assert all(track.value in entry["lists"] for entry in listed)


def test_the_list_has_one_line_for_each_kata_in_80_columns(session, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    solve(session, "connected_components", 4000)
    lines = run(session, "list").stdout.splitlines()
    assert max(map(len, lines)) <= 80
    assert sum(line.startswith("  ") for line in lines) == len(all_katas())
    assert "connected_components 323 B75 N150 7 12:00 1:06:40 not started" in map(words, lines)


def test_the_order_is_mastery_then_how_often_asked_then_the_extras():
    order = teaching_order(Track.ALL)
    assert sorted(kata.name for kata in order) == sorted(names_on(Track.ALL))
    assert [kata.name for kata in order[:4]] == [own.kata for own in CRITERIA if own.kata]
    asked = [kata.companies for kata in order[4:]]
    assert asked == sorted(asked, reverse=True)
    assert all(map(is_extra, order[-6:]))
    assert all(bool(kata.companies) == bool(kata.leetcode) for kata in order)


def test_three_weeks_start_with_the_criteria_and_islands_and_reach_no_extra(session):
    planned = commands(document(session, "plan", "--minutes-a-day", "60"))
    assert set(planned[:7]) == {criterion.command for criterion in CRITERIA}
    assert planned[7] == "kata practice number_of_islands"
    assert not [kata for kata in all_katas() if is_extra(kata) and kata.name in " ".join(planned)]


@pytest.mark.parametrize("minutes", ["5", "90"])
@pytest.mark.parametrize("track", [track for track in Track if track is not Track.ALL])
def test_a_track_is_remembered_and_nothing_else_is_planned(session, track, minutes):
    for _ in range(2):
        solve(session, "open_lock", 2000, faults=["off-by-one"])
    session.clock.advance(2 * DAY)
    run(session, "plan", "--track", track.value, "--minutes-a-day", minutes)
    plan, progress = document(session, "plan"), document(session, "progress")
    assert plan["track"] == progress["track"] == track.value
    practiced = {command.split()[2] for command in commands(plan) if "practice" in command}
    assert practiced | set(plan["did_not_fit"]["new"]) == names_on(track)
    assert {name for family in progress["readiness"] for name in family["katas"]} == names_on(track)
    assert progress["due"] == []
    for pick in (pick_kata, pick_kata_to_hunt):
        assert track.has(pick(load_progress(session))[0])


def test_own_problems_are_on_every_track_and_take_turns_with_the_most_asked(session):
    run(session, "new", "mine")
    plan = document(session, "plan", "--track", "blind75")
    tasks = [task for day in plan["days"] for task in day["tasks"]]
    new = [task["command"].split()[2] for task in tasks if task["kind"] == "new"]
    assert new[:3] == ["number_of_islands", "mine", "course_schedule"]


def test_reviews_come_back_with_their_track(session):
    solve(session, "open_lock", 2000)
    run(session, "plan", "--track", "blind75")
    run(session, "plan", "--track", "all")
    assert [review["name"] for review in document(session, "progress")["upcoming"]] == ["open_lock"]


def test_mocks_and_their_follow_ups_keep_to_the_track(session):
    assert not any(is_extra(draw_problem(session, Random(n), is_short=False)) for n in range(10))
    run(session, "plan", "--track", "neetcode150")
    for seed in range(5):
        assert Track.NEETCODE_150.has(draw_problem(session, Random(seed), is_short=False))
        sitting = session.history.answers.begin_sitting("interview", seed, "number_of_islands")
        mock = MockInterview(session, sitting, Random(seed), is_short=False)
        assert Track.NEETCODE_150.has(mock.follow_up)


def test_a_track_without_word_ladder_is_not_quizzed_on_it(session):
    [question] = draw(on_track(APPROACH, Track.BLIND_75), {}, Random(0))
    assert question.id == "approach-number_of_islands"
    linked = {question.kata for question in on_track(RECOGNISE, Track.BLIND_75).pool}
    assert linked - {None} <= names_on(Track.BLIND_75)

    sit(session, "tradeoff", [(False, 10)], "tradeoff")
    sit(session, "approach", [(False, 10)], "approach")
    plan = document(session, "plan", "--track", "blind75")
    assert "kata quiz tradeoff" not in commands(plan)
    assert "that you missed" not in json.dumps(plan)


def test_a_history_from_before_tracks_keeps_its_settings(session, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:2])
        patch.delitem(schema.IDENTITY, "tracks")
        session.history.settings.set_daily_minutes(30, 1)
    before = session.history.path.read_bytes()
    assert document(session, "plan")["track"] == "all"
    assert session.history.path.read_bytes() == before
    assert document(session, "plan", "--track", "grind75")["minutes_a_day"] == 30


@pytest.mark.parametrize("minutes", ["10", "60", "600"])
def test_the_plan_fits_one_screen_unless_asked(session, monkeypatch, minutes):
    monkeypatch.setenv("COLUMNS", "80")
    short = run(session, "plan", "--minutes-a-day", minutes).stdout
    assert len(short.splitlines()) <= 22
    assert "kata practice buckets" in short and "kata plan --full" in short
    assert "Sun 24 Mar" in run(session, "plan", "--full").stdout


@pytest.mark.parametrize(
    ("minutes", "has_untimed_work", "command"),
    [
        ("45", False, "kata practice buckets"),
        ("45", True, "kata grade genetic_mutation"),
        ("5", False, "kata practice"),
    ],
)
def test_every_screen_suggests_the_same_step(session, minutes, has_untimed_work, command):
    run(session, "plan", "--minutes-a-day", minutes)
    if has_untimed_work:
        write(session, WRONG, find_kata("genetic_mutation"))
    begin(session, "flood_fill")
    session.clock.advance(100)
    assert f"Next {command}" in map(words, run(session, "practice", "--stop").stdout.splitlines())
    for args in ([], ["progress"]):
        assert f"Next: {command}\n" in run(session, *args).stdout
    assert document(session, "progress", "--html", "page.html")["next"] == command
    page = (session.workspace.root / "page.html").read_text("utf-8")
    assert f"Next: <code>{command}</code>" in page
