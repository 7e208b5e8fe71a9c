import json
import os
import re
import shutil
import subprocess

import pytest

from graders.cli.main import SECTIONS, kata
from tests.kit import KATA, genes, run_kata, save, solution

OFF_BY_ONE = solution("word_ladder", "off_by_one.py")
LATE_MARK = solution("genetic_mutation", "visited_on_dequeue_unguarded.py")
HOSTILE = "\x1b[2J\x07[bold]<script>alert(1)</script>\ud800"


def test_json_follows_the_contract_with_one_result_per_file(tmp_path):
    binary = save(tmp_path, b"\0\1\2\3\xff", "noise.py")
    done = run_kata(
        "grade", OFF_BY_ONE, binary, "--json", "--seed", 7, "--html", tmp_path / "r.html"
    )
    document = json.loads(done.stdout)
    wrong, unloadable = document["results"]
    assert (done.returncode, document["schema"]) == (1, 1)
    assert (wrong["kata"], wrong["file"], wrong["seed"]) == ("word_ladder", str(OFF_BY_ONE), 7)
    assert (wrong["verdict"], wrong["growth"]) == ("wrong", None)
    assert {"name", "status", "seconds"} <= wrong["cases"][0].keys()
    assert (wrong["counterexample"]["expected"], wrong["counterexample"]["actual"]) == (2, 1)
    assert wrong["counterexample"]["args"] == ["a", "b", ["b"]]
    finding = wrong["findings"][0]
    assert (finding["id"], finding["severity"], finding["line"]) == ("off-by-one", "error", 8)
    assert (unloadable["kata"], unloadable["verdict"]) == (None, "not_loaded")
    assert "off-by-one" in (tmp_path / "r.html").read_text("utf-8")


def test_a_warning_passes_unless_strict():
    lenient, strict = run_kata("grade", LATE_MARK), run_kata("grade", LATE_MARK, "--strict")
    assert (lenient.returncode, strict.returncode) == (0, 1)
    heading = rf"^{re.escape(str(LATE_MARK))}:\d+: warning: .+ \[visited-on-dequeue\]$"
    assert re.search(heading, lenient.stdout, re.M)
    assert re.search(r"│ visited.add\(gene\) +← ", lenient.stdout)


def test_a_failure_fits_one_screen():
    lines = run_kata("grade", OFF_BY_ONE.name, cwd=OFF_BY_ONE.parent).stdout.splitlines()
    assert 10 < len(lines) <= 23
    assert all(len(line) <= 80 for line in lines if ": error: " not in line)


@pytest.mark.sweep
def test_with_no_argument_every_started_kata_is_graded_from_any_folder(tmp_path):
    run_kata("init", tmp_path)
    assert "not started a kata" in run_kata("grade", cwd=tmp_path).stderr
    shutil.copy(LATE_MARK, tmp_path / "katas" / "genetic_mutation.py")
    done = run_kata("grade", "--json", cwd=tmp_path / "katas")
    assert [result["kata"] for result in json.loads(done.stdout)["results"]] == ["genetic_mutation"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["grade", "missing.py"], "There is no file missing.py"),
        (["grade", "word_lader"], "Did you mean word_ladder"),
        (["grade", "word_ladder"], "kata init"),
        (["grade", "."], "not a file"),
        (["grade", "solution.py", "--html", "solution.py"], "is being graded"),
        (["grade", "solution.py", "--html", "solution.py/r.html"], "r.html"),
        (["trace", "solution.py", "--input", "{"], "Write it like this"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(arguments, words, tmp_path):
    save(tmp_path, genes())
    done = run_kata(*arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert words in done.stderr and done.stderr.count("\n") == 1
    assert (tmp_path / "solution.py").read_text() == genes()


def test_a_learners_text_stays_text(tmp_path):
    path = save(tmp_path, genes(f"print({HOSTILE!r}); raise ValueError({HOSTILE!r})"))
    done = run_kata("grade", path, "--html", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "\\x1b[2J\\x07[bold]<script>" in done.stdout
    assert "\x1b" not in done.stdout + page
    assert "<script>alert" not in page


@pytest.mark.parametrize(
    "env", [{"PYTHONIOENCODING": "ascii"}, {"COLUMNS": "25"}, {"NO_COLOR": "1", "FORCE_COLOR": "1"}]
)
def test_output_survives_odd_consoles(env):
    done = run_kata("grade", LATE_MARK, env=env)
    assert (done.returncode, done.stderr) == (0, "")
    assert "visited-on-dequeue" in done.stdout
    assert "33m" not in done.stdout


def test_a_closed_pipe_keeps_the_exit_status():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*KATA, "grade", LATE_MARK], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_a_full_disk_is_a_clear_error():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = run_kata("grade", LATE_MARK, capture_output=False, stdout=full, stderr=-1)
    assert done.returncode == 2
    assert "No space left" in done.stderr and "Traceback" not in done.stderr


def test_open_hands_the_report_to_the_browser(tmp_path):
    browser = save(
        tmp_path, f"#!/bin/sh\necho \"$1\" > '{tmp_path}/opened'\necho chatter", "browser"
    )
    browser.chmod(0o755)
    done = run_kata("grade", LATE_MARK, "--open", "--json", cwd=tmp_path, env={"BROWSER": browser})
    assert json.loads(done.stdout)
    assert (tmp_path / "opened").read_text().strip().endswith("report.html")


def test_trace_shows_the_levels_of_a_pasted_input():
    typed = 'beginWord = "hit", endWord = "hog", wordList = ["hot","hog"]'
    done = run_kata("trace", OFF_BY_ONE, "--input", typed)
    assert done.returncode == 1
    assert "`queue`" in done.stdout and "hog" in done.stdout


@pytest.mark.parametrize("name", [name for names in SECTIONS.values() for name in names])
def test_every_command_has_help_with_an_example(name):
    assert f"kata {name}" in kata.get_command(None, name).help


def test_version_and_completion():
    assert "version" in run_kata("--version").stdout
    assert "_KATA_COMPLETE" in run_kata("completion", "bash").stdout
    env = {"_KATA_COMPLETE": "bash_complete", "COMP_WORDS": "kata grade word_l", "COMP_CWORD": "2"}
    assert run_kata(env=env).stdout.split() == ["plain,word_ladder"]
