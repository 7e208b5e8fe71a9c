"""The learner's own record: `kata log` and `kata note`."""

import json
from pathlib import Path

import pytest

from graders.errors import KataError
from graders.resources import REFERENCE
from tests.kit import genes
from tests.practice.rig import DAY, GENES, ONE_BUG, begin, run, solve, words, write
from tests.practice.rig import session as session  # the fixture


def submit_code(session, source):
    path = session.workspace.solution_path(GENES)
    path.write_bytes(source)
    return run(session, "grade", "433")


def test_every_submission_keeps_its_code_and_can_be_shown_or_compared(session):
    sources = [f"# café\n{ONE_BUG}".replace("\n", "\r\n").encode("cp1252"), genes().encode()]
    for source in sources:
        submit_code(session, source)
    document = json.loads(run(session, "log", "433", "--json").stdout)
    entries = document["submissions"]
    assert [(entry["number"], entry["verdict"], entry["findings"][:1]) for entry in entries] == [
        (1, "wrong", ["off-by-one"]),
        (2, "passed", []),
    ]
    assert [Path(entry["file"]).read_bytes() for entry in entries] == sources
    shown = run(session, "log", "433", "1").stdout
    assert "# café" in shown and "off-by-one" in shown
    compared = words(run(session, "log", "433", "1", "2").stdout)
    assert "- return steps + 1 + return steps" in compared

    with pytest.raises(KataError, match="no submission 3"):
        run(session, "log", "433", "3")
    Path(entries[0]["file"]).unlink()
    assert "Cannot read" in run(session, "log", "433", "1").stdout

    run(session, "practice", "433", "--detach")
    run(session, "log", "433", "2")
    assert session.running_at(GENES).help_used == ["a look at earlier code"]


def test_a_recurring_bug_links_to_the_learners_own_lines(session):
    for _ in range(2):
        write(session, ONE_BUG)
        run(session, "grade", "433")
        session.clock.advance(DAY)
    for line in ("progress", "explain off-by-one"):
        shown = words(run(session, *line.split()).stdout)
        assert "kata log genetic_mutation 2" in shown and "return steps + 1" in shown


def test_a_note_comes_back_after_the_next_attempt_and_not_before(session):
    text = "[red]mark'); DROP TABLE notes; -- on push"
    run(session, "note", "433", text)
    assert text in run(session, "note", "433").stdout
    session.clock.advance(DAY)
    assert text not in run(session, "practice", "433", "--detach").stdout
    assert text in submit_code(session, genes().encode()).stdout
    assert solve(session, GENES.name, 60).help_used == []


def test_a_pass_is_reviewed_and_the_note_on_a_late_check_is_made_once(session):
    source = (REFERENCE / "mistakes" / "end_checked_late.py").read_text("utf-8")
    write(session, source)
    first, second = (words(run(session, "grade", "433", "--verbose").stdout) for _ in range(2))
    assert "end-checked-late" in first and "end-checked-late" not in second
    assert "and the reference" in second


def test_the_editorial_follows_the_solution_and_stays_out_of_a_pipe(session):
    outcome = run(session, "solution", "433")
    assert outcome.stdout == GENES.reference.read_text("utf-8")
    assert all(
        part in outcome.stderr
        for part in ("The idea", "Why it works", "Complexity", "Alternatives")
    )


def test_with_no_kata_log_and_note_list_the_latest(session):
    assert "no submissions yet" in run(session, "log").stdout
    assert "no notes yet" in run(session, "note").stdout
    for kata in ("word_ladder", "open_lock"):
        solve(session, kata, 60, faults=["no-visited"])
        run(session, "note", kata, f"[bold]about {kata}")
        session.clock.advance(60)
    listed = words(run(session, "log").stdout)
    assert listed.index("word_ladder 1 wrong no-visited") < listed.index("open_lock 2 passed")
    entries = json.loads(run(session, "log", "--json").stdout)["submissions"]
    assert [entry["kata"] for entry in entries] == ["word_ladder"] * 2 + ["open_lock"] * 2

    begin(session, "open_lock")
    notes = run(session, "note").stdout
    assert "[bold]about word_ladder" in notes and "about open_lock" not in notes
