import io
import os

import pytest
from click.shell_completion import ShellComplete
from rich.console import Console

from graders.cli.main import kata as group
from graders.errors import KataError
from graders.practice.history.models import EventKind
from graders.resources import REFERENCE
from graders.terminal.hints import NO_MASTERY
from graders.terminal.topic import print_index, print_topic
from graders.topics.index import all_topics, find_topic, grouped_topics
from tests.practice import rig
from tests.practice.rig import begin, run, run_process, words

session = rig.session


def rendered(printer, what, width):
    console = Console(file=io.StringIO(), width=width, markup=False, color_system=None)
    printer(console, what)
    return console.file.getvalue()


def test_a_bug_page_shows_the_fix_and_why_it_matters(session):
    page = run(session, "explain", "off-by-one").stdout
    assert page.startswith("off-by-one: An answer that is off by one")
    assert (
        "  -     queue = deque([(beginWord, 0)])\n  +     queue = deque([(beginWord, 1)])" in page
    )
    assert "Why it matters:" in page
    assert "def ladderLength" not in page
    assert "def ladderLength" in run(session, "explain", "off-by-one", "--full").stdout


def test_every_page_fits_in_80_columns():
    for topic in [*all_topics(), *all_topics(full=True)]:
        page = rendered(print_topic, topic, 80)
        for line in page.splitlines():
            assert len(line) <= 80, (topic.id, line)
            assert line.count("`") % 2 == 0, (topic.id, line)
        assert not any(text in page for text in ("noqa", "type: ignore", "# @@")), topic.id


def test_a_narrow_screen_loses_no_word():
    topic = find_topic("visited-on-dequeue")
    narrow, wide = (rendered(print_topic, topic, width) for width in (30, 80))
    assert words(narrow) == words(wide)
    index = rendered(print_index, grouped_topics(), 30)
    assert {topic.id for topic in all_topics()} <= set(index.split())


def test_no_argument_lists_every_topic_with_its_title(session):
    index = words(run(session, "explain").stdout)
    assert all(f"{topic.id} {topic.title}" in index for topic in all_topics())


def test_every_shipped_approach_is_shown_whole_with_its_complexity(session):
    files = {path.stem: path for path in (REFERENCE / "approaches").glob("*.py")}
    for name, path in (files | {"buckets": REFERENCE / "word_ladder.py"}).items():
        page = words(run(session, "explain", name).stdout)
        assert words(path.read_text(encoding="utf-8").split('"""')[2]) in page
        assert "Complexity:" in page


def test_all_pairs_is_both_a_bug_and_an_approach():
    topic = find_topic("all-pairs")
    assert topic.groups == ["Too slow", "Approaches"]
    assert {"The fix", "Complexity"} <= {section.heading for section in topic.sections}


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("C++", "cpp"),
        ("js", "javascript"),
        ("TypeScript", "javascript"),
        ("bidirectional", "two-ended"),
        ("off_by_one", "off-by-one"),
        ("off by one", "off-by-one"),
    ],
)
def test_other_spellings(session, typed, id):
    assert run(session, "explain", *typed.split()).stdout.startswith(f"{id}: ")


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("of-by-one", "Did you mean off-by-one?"),
        ("dequeu", "Did you mean visited-on-dequeue?"),
        ("visted", "Did you mean begin-revisited, finished-revisited, no-visited or visited-on-"),
        ("127", "For that kata, try `kata show word_ladder`."),
        ("../word_ladder.py", "`kata explain` lists them all."),
        ("", "`kata explain` lists them all."),
    ],
)
def test_an_unknown_topic_suggests_the_closest(typed, hint):
    with pytest.raises(KataError) as caught:
        find_topic(typed)
    assert caught.value.next_step.startswith(hint)


def test_completion_offers_ids_and_aliases():
    completion = ShellComplete(group, {}, "kata", "_KATA_COMPLETE")
    offered = [
        [item.value for item in completion.get_completions(["explain"], typed)]
        for typed in ("ja", "ty")
    ]
    assert offered == [["java", "javascript"], ["typescript"]]


@pytest.mark.parametrize(
    ("arguments", "counts"),
    [
        (["buckets"], True),
        (["off-by-one", "--full"], True),
        (["off-by-one"], False),
        (["letter-gap", "--full"], False),  # its example is for another kata
    ],
)
def test_a_whole_solution_is_recorded_as_help_in_a_timed_attempt(session, arguments, counts):
    attempt = begin(session, "word_ladder")
    assert (NO_MASTERY in run(session, "explain", *arguments).stderr) is counts
    assert session.history.attempts.refreshed(attempt).had(EventKind.SOLUTION) is counts


def test_works_with_no_workspace_on_an_ascii_console(tmp_path):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = run_process("explain", "buckets", cwd=tmp_path, env=ascii_only)
    assert (done.returncode, done.stderr) == (0, "")
    assert "O(N.L^2)" in done.stdout
    assert not list(tmp_path.iterdir())
