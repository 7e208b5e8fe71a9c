import json
import re

import pytest

from graders.errors import KataError
from graders.practice.history.models import EventKind
from tests.practice.rig import DAY, begin, run, sit, solve, words
from tests.practice.rig import session as session  # the fixture

MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def busy(session):
    solve(session, "word_ladder", 1000, faults=["off-by-one"], events=[EventKind.HINT])
    solve(session, "word_ladder", 600, faults=["off-by-one", MARKUP])
    solve(session, "word_ladder", 700)
    solve(session, "all_ladders", 90_000)
    sit(session, "tradeoff", [(True, 20)])
    session.history.attempts.abandon(begin(session, "buckets"), session.clock.now() + 200)
    session.clock.advance(DAY)
    begin(session, "genetic_mutation")
    session.clock.advance(30)
    return session


def document(session, *args):
    return json.loads(run(session, "progress", "--json", *args).stdout)


def test_a_new_workspace_has_seven_unmet_criteria_and_a_page(session):
    progress = document(session, "--html", "out/progress.html")
    assert (progress["schema"], progress["attempts"], progress["due"]) == (1, [], [])
    assert {entry["id"]: entry["met"] for entry in progress["mastery"]} == dict.fromkeys(
        ["recognise", "buckets", "bfs-body", "complexity", "word-ladder", "genetic-mutation",
         "tradeoff"], False,
    )  # fmt: skip
    assert "0 of 7" in (session.workspace.root / "out/progress.html").read_text(encoding="utf-8")


def test_a_slow_attempt_does_not_unmeet_a_criterion(session):
    solve(session, "word_ladder", 1000)
    assert "Not met yet word-ladder, over time" in words(run(session, "progress").stdout)
    solve(session, "word_ladder", 600)
    solve(session, "word_ladder", 1000)
    assert "Not met yet" not in run(session, "progress").stdout


def test_each_hint_about_the_learners_own_code_is_counted(session):
    assert solve(session, "word_ladder", 600, events=[EventKind.HINT] * 2).hints == 2


def test_the_json_holds_attempts_mastery_bugs_and_what_is_due(busy):
    progress = document(busy)
    assert [
        (entry["kata"], entry["seconds"], entry["outcome"]) for entry in progress["attempts"][-3:]
    ] == [
        ("all_ladders", 90_000, "solved"),
        ("buckets", 200, "abandoned"),
        ("genetic_mutation", 30, "running"),
    ]
    ladder = next(entry for entry in progress["mastery"] if entry["id"] == "word-ladder")
    assert (ladder["met"], ladder["best_seconds"], ladder["latest_seconds"]) == (True, 600, 700)
    assert (progress["faults"][0]["id"], progress["faults"][0]["times"]) == ("off-by-one", 2)
    assert {"buckets", "all_ladders"} <= {entry["kata"] for entry in progress["due"]}


def test_the_terminal_view_fits_one_screen(busy):
    shown = run(busy, "progress").stdout
    assert "✓ word-ladder 15:00 10:00 11:40" in words(shown)
    assert "off-by-one (2 times)" in shown
    assert len(shown.splitlines()) < 24


def test_the_page_is_offline_escaped_and_plots_times_against_the_limit(busy):
    run(busy, "progress", "--html", "progress.html")
    page = (busy.workspace.root / "progress.html").read_text(encoding="utf-8")
    assert MARKUP not in page
    assert "&lt;script&gt;" in page
    assert not re.search(r'(src|href)="(?!data:)', page)

    chart = page.split("Times for word_ladder")[1].split("</svg>")[0]
    limit = float(re.search(r'class="limit" d="M\d+ ([\d.]+)', chart)[1])
    late, best, latest = map(float, re.findall(r"translate\([\d.]+ ([\d.]+)\)", chart))
    assert late < limit < latest < best  # y grows downwards


def test_the_interview_date_is_kept_until_it_is_cleared(session):
    solve(session, "word_ladder", 100)
    run(session, "plan", "--interview-date", "2030-03-08")
    assert document(session)["interview_date"] == "2030-03-08"
    assert document(session)["upcoming"][0]["due"] < "2030-03-08"
    run(session, "plan", "--interview-date", "none")
    assert document(session)["interview_date"] is None


@pytest.mark.parametrize("day", ["soon", "2030-02-30", "2020-01-01"])
def test_a_bad_interview_date_is_refused(session, day):
    with pytest.raises(KataError, match="2030-03-04"):
        run(session, "plan", "--interview-date", day)
