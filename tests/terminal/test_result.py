"""The layout of a verdict and its findings."""

import ast
import shutil
import subprocess

import pytest

from graders.record import (
    CaseResult,
    Counterexample,
    Finding,
    Fix,
    LineNote,
    Result,
    Severity,
    Status,
    Verdict,
    WorkDone,
)
from graders.terminal.console import make_console
from graders.terminal.result import print_diagnosis, print_verdict

LONG_PATH = "/".join(["my-interview-practice"] * 5) + "/word_ladder.py"
FINDING = Finding(
    id="visited-on-dequeue",
    severity=Severity.WARNING,
    title="words are marked visited on dequeue, not on enqueue",
    message='"bb" is enqueued twice.',
    advice="mark `neighbor` when you enqueue it.",
    lines=(LineNote(1, "marked here"), LineNote(2, "enqueued here")),
)
PASSED = Result(
    kata="word_ladder",
    title="Word Ladder",
    file="katas/word_ladder.py",
    seed=7,
    verdict=Verdict.PASSED,
    source="visited.add(word)\n    queue.append(neighbor)\n",
    cases=(
        CaseResult("examples", Status.PASSED, 0.001, 1.0, 2, is_large=False),
        CaseResult("5,000 words", Status.PASSED, 0.25, 1.0, 1, is_large=True),
    ),
    work=WorkDone("80 words", 300, 200),
)


def shown(result, *, verbose=False):
    console = make_console()
    console.width = 80
    with console.capture() as capture:
        print_verdict(console, result, verbose=verbose)
        print_diagnosis(console, result, verbose=verbose)
    return capture.get()


def failed_on(call):
    example = Counterexample([], 2, 1, call, "2", "1", "")
    return PASSED._replace(verdict=Verdict.WRONG, counterexample=example)


def test_a_plain_pass_is_two_lines():
    assert shown(PASSED) == "✓ PASSED  katas/word_ladder.py\nPassed all 2 tests (3 inputs).\n"


def test_verbose_adds_the_seed_the_time_used_and_the_line_counts():
    text = " ".join(shown(PASSED, verbose=True).split())
    assert "Seed: 7." in text
    assert "25% of their time limit" in text
    assert "executes 300 lines and the reference executes 200 (1.5×)" in text


def test_a_failure_shows_the_seed_that_reproduces_it():
    assert "Seed: 7." in shown(failed_on("f()"))
    assert "Seed" not in shown(failed_on("f()")._replace(seed=0))


def test_the_rest_of_a_long_source_line_is_indented():
    long_line = "visited.add(" + " + ".join(["word"] * 20) + ")"
    result = PASSED._replace(findings=(FINDING,), source=f"{long_line}\nqueue.append(neighbor)")
    assert shown(result).splitlines()[5].startswith("      │     ")


def test_a_finding_has_a_compilers_shape():
    assert shown(PASSED._replace(findings=(FINDING,))).splitlines()[3:8] == [
        f"katas/word_ladder.py:1: warning: {FINDING.title} [visited-on-dequeue]",
        "    1 │ visited.add(word)       ← marked here",
        "    2 │ queue.append(neighbor)  ← enqueued here",
        '  "bb" is enqueued twice.',
        "  help: mark `neighbor` when you enqueue it.",
    ]


def test_a_finding_may_have_no_line_and_no_help():
    text = shown(PASSED._replace(findings=(FINDING._replace(lines=(), advice=""),)))
    assert f"\nkatas/word_ladder.py: warning: {FINDING.title} [visited-on-dequeue]\n" in text
    assert "help:" not in text


def test_a_finding_does_not_repeat_the_failure_shown_above_it():
    result = failed_on("f()")
    example = result.counterexample._replace(summary="It returned 1.")
    finding = FINDING._replace(message="It returned 1. The rest.")
    assert "\n  The rest.\n" in shown(result._replace(counterexample=example, findings=(finding,)))


def test_a_title_cannot_break_its_line_or_control_the_terminal():
    text = shown(PASSED._replace(findings=(FINDING._replace(title="[red]a\nb\x1b[2J"),)))
    assert r"warning: [red]a\nb\x1b[2J [visited-on-dequeue]" in text


def test_nothing_breaks_inside_a_word_a_path_or_a_command():
    prose = f"{'a well-known off-by-one ' * 9}in {LONG_PATH} at last"
    code = "if " + " and ".join(["neighbor_is_unvisited"] * 5) + ":"
    text = shown(
        failed_on("f()")._replace(
            file=LONG_PATH,
            source=f"{code}\n{code}",
            findings=(FINDING._replace(message=prose, advice=prose),),
            repair=Fix((1,), "", ""),
        )
    )
    assert " ".join(text.split()).count(prose) == 2
    assert text.count("neighbor_is_unvisited") == 10
    assert f"  kata fix {LONG_PATH} --seed 7" in text.splitlines()
    assert all(len(line) <= 80 or LONG_PATH in line for line in text.splitlines())


def test_a_long_call_is_wrapped_and_can_still_be_pasted():
    words = ["a, b", "don't, c"] * 20
    call = f"solve({words}, 3)"
    printed = shown(failed_on(call)).split("Failing input\n")[1].split("  expected")[0]
    assert max(map(len, printed.splitlines())) <= 80
    assert ast.dump(ast.parse(printed.strip())) == ast.dump(ast.parse(call))


@pytest.mark.skipif(not shutil.which("vim"), reason="needs Vim")
def test_vims_default_errorformat_finds_the_line(tmp_path):
    result = failed_on("f('a', ['b'])")._replace(findings=(FINDING,))
    (tmp_path / "errors").write_text(shown(result), "utf-8")
    entries = "map(filter(getqflist(), 'v:val.valid'), 'bufname(v:val.bufnr) .. v:val.lnum')"
    commands = ["-c", "cgetfile errors", "-c", f"call writefile({entries}, 'found')", "-c", "qa!"]
    subprocess.run(["vim", "--clean", "-es", *commands], cwd=tmp_path, stdin=subprocess.DEVNULL)
    assert (tmp_path / "found").read_text().replace("\\", "/") == "katas/word_ladder.py1\n"
