"""Files with several bugs, from the grade to what each renderer shows."""

import json
import re

import pytest

from graders.grading.grader import grade
from graders.record import Severity
from graders.report.json_result import render_json
from tests.kit import genes, grade_text, run_kata, save
from tests.languages.braces.rig import need
from tests.practice.rig import GENES, begin, run, words, write
from tests.practice.rig import session as session  # the fixture

BUGS = {
    9: ("(start, 0)", "(start, 1)"),
    11: ("popleft", "pop"),
    15: ("== 1", "== 2"),
    18: ("1))\n    return -1", "1))\n    return 0"),
}
UNFIXABLE = "\n".join(["bank = bank[:4]"] * 5)  # would take five edits
PARTLY_FIXABLE = genes(UNFIXABLE).replace("(start, 0)", "(start, 1)")

JAVA = """\
import java.util.*;

class Solution {
    public int minMutation(String start, String end, String[] bank) {
        Set<String> unseen = new HashSet<>(Arrays.asList(bank));
        Queue<String> queue = new LinkedList<>(List.of(start));
        for (int steps = 0; !queue.isEmpty(); steps++) {
            for (int size = queue.size(); size > 0; size--) {
                String gene = queue.poll();
                if (gene == end) return steps;
                for (int i = 1; i < gene.length(); i++) {
                    for (char base : "ACGT".toCharArray()) {
                        String next = gene.substring(0, i) + base + gene.substring(i + 1);
                        if (unseen.remove(next)) queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
"""


def with_bugs(*lines):
    text = genes()
    for line in lines:
        assert text.count(BUGS[line][0]) == 1
        text = text.replace(*BUGS[line])
    return text


@pytest.fixture(scope="module")
def four_bugs(tmp_path_factory):
    return grade_text(tmp_path_factory.mktemp("four"), with_bugs(*BUGS))


def test_four_bugs_get_a_finding_each_and_one_fix(four_bugs):
    errors = [finding for finding in four_bugs.findings if finding.severity is Severity.ERROR]
    assert sorted(finding.line for finding in errors) == list(BUGS)
    assert "Fixing all 4 bugs, on lines 9, 11, 15 and 18, makes every test" in errors[0].message
    assert (four_bugs.repair.source, four_bugs.partial_repair) == (genes(), None)


def test_each_message_is_true_of_the_code_that_it_speaks_of(four_bugs):
    for finding in four_bugs.findings[:4]:
        told = re.search(
            r"(?i)on (?:`(.+?)`|the failing input), .*?returned (-?\d+)", finding.message
        )
        call = told[1] or four_bugs.counterexample.call
        answers = []
        for text in (with_bugs(finding.line), with_bugs(*BUGS), genes()):
            exec(text, names := {})
            answers.append(eval(call, names))
        alone, as_written, right = answers
        assert int(told[2]) == alone != right
        assert finding.message.startswith("With only the other bugs fixed") or as_written == alone


def test_a_partial_fix_has_a_key_of_its_own(tmp_path):
    result = grade_text(tmp_path, PARTLY_FIXABLE)
    assert result.findings[0].line == 13
    assert "some tests still fail" in result.findings[0].message
    [record] = json.loads(render_json([result]))["results"]
    assert (record["repair"], record["partial_repair"]["source"]) == (None, genes(UNFIXABLE))


@pytest.mark.sweep
def test_a_partial_fix_is_shown_but_never_applied(session):
    path = write(session, PARTLY_FIXABLE)
    done = run(session, "fix", "433", "--apply")
    assert "+    queue = deque([(start, 0)])" in done.stdout
    assert "This is a partial fix" in words(done.stderr)
    assert (done.exit_code, path.read_text("utf-8")) == (1, PARTLY_FIXABLE)


@pytest.mark.sweep
def test_a_timed_attempt_withholds_a_partial_fix(session):
    begin(session, GENES.name)
    write(session, PARTLY_FIXABLE)
    report = session.workspace.root / "report.html"
    done = run(session, "grade", "433", "--json", "--html", str(report))
    assert json.loads(done.stdout)["results"][0]["partial_repair"] is None
    assert "the fix is hidden" in report.read_text("utf-8")


@pytest.mark.sweep
def test_the_terminal_the_report_and_the_hints_show_every_bug(tmp_path):
    path = save(tmp_path, with_bugs(*BUGS))
    shown = run_kata("grade", path, "--html", tmp_path / "report.html").stdout
    hints, report = run_kata("hint", path).stdout, (tmp_path / "report.html").read_text("utf-8")
    for line in BUGS:
        assert f"solution.py:{line}: error: " in shown
        assert f"Line {line}" in hints and f">Line {line}</a>" in report


@pytest.mark.sweep
def test_three_bugs_in_java(tmp_path):
    need("java")
    result = grade(save(tmp_path, JAVA, "Solution.java"))
    assert sorted(finding.line for finding in result.findings if finding.has_fix) == [10, 11, 19]
    assert "gene.equals(end)" in result.repair.source
