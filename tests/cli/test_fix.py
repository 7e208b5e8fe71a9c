"""Help in steps: what `grade`, `hint`, `fix` and the report each give away."""

import json
import os
import re
import shutil
import subprocess

import pytest

from graders.errors import KataError
from graders.grading.grader import grade
from graders.practice import saved
from graders.practice.fixing import apply_repair
from tests.kit import accusations, changed_reference, genes, grade_text, run_kata, save
from tests.practice.rig import GENES, begin, run, words, write
from tests.practice.rig import session as session  # the fixture

RIGHT = genes("pass  # größe <b>")
STACK = RIGHT.replace("popleft", "pop")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return grade(save(tmp_path_factory.mktemp("stack"), STACK))


def test_grade_gives_the_line_but_not_the_edit(session):
    write(session, STACK)
    shown = words(run(session, "grade", "433").stdout)
    assert re.search(r"genetic_mutation.py:11: error: .+ \[not-shortest\]", shown)
    assert "Changing line 11 makes every test pass" in shown
    assert "popleft" not in shown


def test_a_hint_is_about_the_learners_own_line(session):
    write(session, STACK)
    shown = words(run(session, "hint", "433").stdout)
    assert "Line 11 gene, steps = queue.pop()" in shown
    assert "popleft" not in shown and "Hint 1" not in shown
    write(session, f"# moves the line\n{STACK}")
    second = words(run(session, "hint", "433").stdout)
    assert second.startswith("Hint ") and "queue.pop()" not in second


def test_hints_skip_the_steps_that_the_code_has_taken(session):
    write(session, RIGHT)
    shown = words(run(session, "hint", "433", "--all").stdout)
    assert "has every step of the outline" in shown
    assert not any(words(step.text) in shown for step in GENES.hints.outline)


@pytest.mark.skipif(not shutil.which("patch"), reason="needs the patch command")
def test_the_diff_alone_is_on_standard_output(tmp_path):
    path = save(tmp_path, STACK)
    done = run_kata("fix", path.name, cwd=tmp_path)
    assert (done.returncode, path.read_text("utf-8")) == (0, STACK)
    subprocess.run(["patch", "-sp0"], input=done.stdout.encode(), cwd=tmp_path, check=True)
    assert path.read_text("utf-8") == RIGHT


def test_apply_keeps_the_old_code_in_the_workspace(session):
    path = write(session, STACK)
    assert run(session, "fix", "433", "--apply").exit_code == 0
    assert path.read_text("utf-8") == RIGHT
    [kept] = saved.saved_work(session.workspace, GENES)
    assert (kept.reason, kept.path.read_text("utf-8")) == ("fix", STACK)


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.removesuffix("\n").encode(),
        lambda text: f"My notes\n```python\n{text}```\nThe end.\n".encode(),
    ],
    ids=["crlf", "utf-16", "cp1252", "no last newline", "markdown"],
)
def test_apply_leaves_a_file_as_it_was_saved(as_saved, tmp_path):
    path = save(tmp_path, as_saved(STACK))
    save(tmp_path, "an earlier copy", "solution.py.orig")
    apply_repair(path, grade(path), 0)
    assert path.read_bytes() == as_saved(RIGHT)
    assert (tmp_path / "solution.py.orig").read_text() == "an earlier copy"
    assert (tmp_path / "solution.py.orig1").read_bytes() == as_saved(STACK)


@pytest.mark.parametrize(
    ("encoding", "comment"), [("cp932", "幅優先探索の表"), ("koi8-r", "обход"), ("cp949", "너비")]
)
def test_apply_changes_only_the_bytes_of_the_fix(encoding, comment, tmp_path):
    wrong = genes(f"pass  # {comment}").replace("popleft()", f"pop()  # {comment}").encode(encoding)
    path = save(tmp_path, wrong)
    apply_repair(path, grade(path), 0)
    assert path.read_bytes() == wrong.replace(b"pop()", b"popleft()")


@pytest.mark.skipif(os.name == "nt", reason="modes are POSIX's")
@pytest.mark.parametrize("mode", [0o600, 0o755], ids=oct)
@pytest.mark.parametrize("name", ["solution.py", "katas/genetic_mutation.py"])
def test_the_copy_of_the_old_code_keeps_its_permissions(graded, session, name, mode):
    root = session.workspace.root
    path = save(root, STACK, name)
    path.chmod(mode)
    apply_repair(path, graded, 0)
    [copy] = [*root.glob("*.orig"), *root.glob(".kata/saved/*/*")]
    assert copy.stat().st_mode & 0o777 == path.stat().st_mode & 0o777 == mode


def test_a_save_during_the_search_is_not_overwritten(graded, tmp_path):
    path = save(tmp_path, STACK + "# newer\n")
    with pytest.raises(KataError, match="changed while"):
        apply_repair(path, graded, 0)
    assert path.read_text("utf-8").endswith("# newer\n")


@pytest.mark.parametrize(
    ("source", "reason"),
    [(RIGHT, "passes every"), ("def minMutation(a, b, c) pass", "syntax error")],
    ids=["right", "unloadable"],
)
def test_with_no_fix_the_command_says_why_and_exits_with_1(session, source, reason):
    path = write(session, source)
    done = run(session, "fix", "433", "--apply")
    assert (done.exit_code, done.stdout, path.read_text("utf-8")) == (1, "", source)
    assert reason in done.stderr


@pytest.mark.sweep
def test_in_a_timed_attempt_only_fix_shows_the_edit_and_that_is_a_hint(session):
    attempt = begin(session, GENES.name)
    write(session, STACK)
    report = session.workspace.root / "report.html"
    done = run(session, "grade", "433", "--json", "--html", str(report))
    assert json.loads(done.stdout)["results"][0]["repair"] is None
    assert "popleft" not in report.read_text("utf-8")
    assert session.history.attempts.refreshed(attempt).hints == 0
    assert "popleft" in run(session, "fix", "433").stdout
    attempt = session.history.attempts.refreshed(attempt)
    assert (attempt.hints, attempt.submissions) == (1, 1)


def test_json_and_the_report_hold_the_fix(tmp_path):
    text = STACK.replace("queue.pop()", "queue.pop()  # </pre><script>")
    done = run_kata("grade", save(tmp_path, text), "--json", "--html", tmp_path / "r.html")
    result = json.loads(done.stdout)["results"][0]
    assert (result["language"], result["findings"][0]["proved"]) == ("python", True)
    assert result["repair"]["lines"] == [11]
    assert result["repair"]["source"] == text.replace("pop()", "popleft()")
    before, hidden = (tmp_path / "r.html").read_text("utf-8").split('<details class="repair')
    assert "popleft" not in before
    visible = re.sub(r"<[^>]+>", "", hidden.partition("</details>")[0])
    assert "popleft()  # &lt;/pre&gt;&lt;script&gt;" in visible


@pytest.mark.sweep
def test_two_edits_of_one_value_are_one_mistake(tmp_path):
    result = grade_text(tmp_path, changed_reference("grid_path", "return cells", "return -1"))
    assert (len(accusations(result)), result.findings[0].subject) == (1, "-1")
