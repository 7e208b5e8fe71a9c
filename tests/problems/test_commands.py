import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from graders.catalog import find_kata
from graders.errors import KataError, ProblemError
from graders.languages.names import SUFFIXES
from graders.languages.registry import language, prepare
from graders.practice.backup import backups_of
from tests.kit import run_kata
from tests.practice.rig import run, words
from tests.problems.samples import TOTAL, add_problem


def test_listing_planning_and_stubs_run_none_of_the_code(session):
    statement = 'Keep \\N, \\u and \\"\\"\\" as they are.'.replace("\\N", "\\\\N").replace(
        "\\u", "\\\\u"
    )
    text = TOTAL.problem.replace("Add up the numbers.", statement)
    add_problem(session, "total", f"{text}open('ran', 'w')\n")
    assert "total" in [
        kata["name"] for kata in json.loads(run(session, "list", "--json").output)["katas"]
    ]
    assert run(session, "plan").exit_code == 0
    for id, (suffix, *_) in SUFFIXES.items():
        run(session, "reset", "total", "--language", id)
        assert prepare(next(Path("katas").rglob(f"total{suffix}")), None).is_stub
    assert not Path("ran").exists()


def test_a_stub_translates_none_only_where_it_is_a_value(session):
    text = TOTAL.problem.replace('\n"""', '\nNone of them is None.\n"""', 1)
    add_problem(session, "total", text)
    assert "None of them is null." in " ".join(language("java").stub(find_kata("total")).split())


def test_new_never_overwrites_and_refuses_the_name_of_a_kata(session):
    assert "problems/best_window.py" in run(session, "new", "Best-Window").output.replace("\\", "/")
    for name, cause in (
        ("best_window", "already exists"),
        ("word_ladder", "already has"),
        ("../x", "cannot be"),
    ):
        with pytest.raises(KataError, match=cause):
            run(session, "new", name)


def test_a_broken_file_stops_only_the_commands_on_its_own_problem(session):
    add_problem(session, "total", TOTAL.problem.replace(" -> int", ""), TOTAL.solution)
    add_problem(session, "open_lock", TOTAL.problem.replace("total", "openLock"))
    shutil.copy("katas/total.py", "elsewhere.py")
    for target in ("total", "katas/total.py", "elsewhere.py"):
        with pytest.raises(ProblemError, match=r"total\.py:10: error"):
            run(session, "grade", target)
    with pytest.raises(ProblemError, match="already has a kata named open_lock"):
        run(session, "reset", "open_lock")
    assert run(session, "show", "word_ladder").exit_code == run(session, "plan").exit_code == 0
    assert "total.py:10: error" in run(session, "list").stderr
    assert run(session, "doctor", "total").exit_code == 2


@pytest.mark.parametrize(
    ("name", "code"), [("a.py", "def zigzag(a): return 1"), ("a.go", "func zigzag() {}")]
)
def test_a_file_for_an_unknown_problem_is_told_about_new(session, name, code):
    Path(name).write_text(code)
    assert "kata new NAME --from FILE" in words(run(session, "grade", name).output)


def test_the_daily_loop_and_the_history_after_the_file_is_deleted(session):
    add_problem(session, "total", TOTAL.problem)
    assert "-> 3" in run(session, "practice", "total", "--detach").output
    Path("katas/total.py").write_text(TOTAL.solution)
    assert run(session, "run", "total", "--input", "[4, 5]").exit_code == 0
    with pytest.raises(KataError, match=r"`is_valid`, on line 14"):
        run(session, "run", "total", "--input", "[-4]")
    assert "Next review" in run(session, "grade", "total").output
    assert run(session, "solution", "total").stdout.startswith("def total(")
    for command in (["trace", "total"], ["interview", "--kata", "total"]):
        with pytest.raises(KataError, match=r"has none|no mock interview"):
            run(session, *command)

    run(session, "practice", "total", "--detach")
    Path("problems/total.py").unlink()
    for command in ([], ["list"], ["plan"], ["progress"], ["practice", "--stop"], ["plan"]):
        assert run(session, *command).exit_code == 0
    assert "passed" in run(session, "log", "total").output.lower()
    assert "1 problem" in run(session, "import").output
    assert Path("problems/total.py").read_text() == TOTAL.problem


def test_run_says_that_a_different_answer_is_also_right(session):
    accept_all = "\ndef is_correct(args, expected, actual): return True\n"
    add_problem(session, "total", TOTAL.problem + accept_all, "def total(nums): return 4")
    assert "expected 3, returned 4, which is also right" in run(session, "run", "total").output


def test_a_new_problem_does_not_destroy_the_backup_of_a_lost_one_with_its_name(session):
    add_problem(session, "total", TOTAL.problem)
    run(session, "note", "total", "an empty list gives 0")
    [folder] = backups_of(session.workspace.root)
    shutil.rmtree(session.workspace.state_dir)
    Path("problems/total.py").unlink()
    run(session, "new", "total")
    output = run(session, "import").output
    [kept] = folder.parent.glob("earlier-problems/total_*.py")
    assert kept.read_text() == TOTAL.problem
    assert kept.name in output

    template = Path("problems/total.py").read_text()
    add_problem(session, "total", TOTAL.problem)
    run(session, "note", "total", "so does a list of zeros")
    assert {path.read_text() for path in kept.parent.iterdir()} == {TOTAL.problem, template}


def test_import_copies_new_problems_and_keeps_those_that_differ(session, tmp_path):
    add_problem(session, "total", TOTAL.problem)
    (tmp_path / "old" / "problems").mkdir(parents=True)
    for name in ("total", "other"):
        (tmp_path / "old" / "problems" / f"{name}.py").write_text(TOTAL.problem + "# old\n")
    output = run(session, "import", str(tmp_path / "old")).output
    assert "1 problem" in output
    assert "Kept your problems/total.py" in output
    assert Path("problems/total.py").read_text() == TOTAL.problem


@pytest.mark.sweep
def test_a_changed_problem_gets_new_tests_and_no_process_is_left(session, tmp_path):
    pid = "\nimport os\nopen('pid', 'w').write(str(os.getpid()))\n"
    add_problem(session, "total", TOTAL.problem + pid, TOTAL.solution)
    from_outside = ("grade", session.workspace.katas_dir / "total.py")
    assert run_kata(*from_outside, cwd=tmp_path).returncode == 0
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))
    add_problem(session, "total", TOTAL.problem.replace("sum(nums)", "sum(nums) + 1"))
    assert run_kata(*from_outside, cwd=tmp_path).returncode == 1


@pytest.mark.sweep
def test_pytest_grades_an_own_problem(session):
    add_problem(session, "total", TOTAL.problem, TOTAL.solution.replace("= 0", "= 1"))
    run(session, "init")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "katas/total.py"], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "total.py:2: error" in done.stdout


@pytest.mark.sweep
def test_the_problems_in_the_manual_work(session):
    manual = (Path(__file__).parents[2] / "docs" / "problems.md").read_text("utf-8")
    files = re.findall(r"(?s)```python\n(.*?)```", manual)
    for number, text in enumerate(files):
        add_problem(session, f"p{number}", text)
        assert run(session, "grade", f"problems/p{number}.py").exit_code == 0
    assert len(files) == 2
