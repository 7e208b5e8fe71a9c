"""`kata lsp` from end to end."""

import asyncio
import subprocess

import pytest

from graders.practice.history.models import AttemptOutcome
from tests.kit import KATA, genes, is_gone, run_kata, wait_for
from tests.languages.braces.rig import need
from tests.lsp.rig import editor_in
from tests.practice.rig import GENES, ONE_BUG, RIGHT, WRONG, begin_with_no_run
from tests.practice.rig import session as session  # the fixture

pytestmark = pytest.mark.anyio

TWO_BUGS = genes().replace("(start, 0)", "(start, 1)").replace(" == 1:", " <= 2:")
RUNAWAY = genes("""
    open("running", "w").close()
    while True:
        pass
""")
CPP_WITH_A_BUG = """\
class Solution {
public:
    int minMutation(string start, string end, vector<string>& bank) {
        unordered_set<string> unseen(bank.begin(), bank.end());
        if (!unseen.count(end)) return -1;
        queue<pair<string, int>> frontier;
        /* 🧬 */ frontier.push({start, 1});
        while (!frontier.empty()) {
            auto [gene, steps] = frontier.front();
            frontier.pop();
            if (gene == end) return steps;
            for (int i = 0; i < (int) gene.size(); i++) {
                for (char letter : string("ACGT")) {
                    string other = gene;
                    other[i] = letter;
                    if (unseen.erase(other)) frontier.push({other, steps + 1});
                }
            }
        }
        return -1;
    }
};
"""
TWICE = '''"""Double a number."""

EXAMPLES = [(2,), (5,)]


def twice(n: int) -> int:
    return n * 2


def is_valid(n):
    return 0 <= n <= 1000
'''


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def path(session):
    return session.workspace.solution_path(GENES)


def titles(lenses):
    return [lens.command.title for lens in lenses]


@pytest.mark.portable
async def test_a_save_gives_the_verdict_then_the_bug_then_a_hint_and_the_fix(session, path):
    buggy = genes().replace("deque([(start, 0)])", 'deque([(start or "😀", 1)])')
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, buggy.replace("\n", "\r\n"))
        lenses = await editor.lenses()
        assert titles(lenses) == ["Run examples", "Submit", "Start timer", "Open report"]
        assert editor.text_at(lenses[0].range) == "minMutation"
        assert not editor.client.progress_reports  # opening ran nothing

        editor.save()
        assert await editor.diagnosed() == "wrong"
        [failure], [bug] = editor.marked_at_verdict, editor.diagnostics
        assert editor.text_at(failure.range) == "minMutation"
        assert "Expected" in failure.message
        assert (bug.source, editor.text_at(bug.range)) == ("kata", "1")

        await editor.command("kata.hint")
        assert [own.code for own in editor.diagnostics] == [bug.code, "hint"]

        graded = editor.text
        editor.type("# a new first line\r\n" + graded)
        assert list(await editor.quick_fixes()) == ["Show a hint"]
        assert editor.diagnostics[0].range.start.line == bug.range.start.line + 1
        await editor.command("kata.applyFix")
        assert "has changed since" in editor.messages

        editor.type(graded)
        editor.apply((await editor.quick_fixes())["Apply the fix"].edit)
        assert editor.text == graded.replace('", 1)', '", 0)')
        editor.save()
        assert await editor.diagnosed() == "passed"
        assert editor.diagnostics == []
    assert session.history.gradings.latest([GENES.name])[GENES.name].verdict == "passed"


async def test_a_newer_save_cancels_a_runaway_solution(session, path, monkeypatch):
    monkeypatch.setenv("KATA_TIME_SCALE", "100")  # so that only the second save can end it
    sign = session.workspace.root / "running"
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, RUNAWAY.replace('"running"', repr(str(sign))))
        editor.save()
        await editor.until(sign.exists)
        editor.save(genes('print("Content-Length: 1")'))
        assert await editor.diagnosed() == "passed"
        assert editor.events == []
    assert [own.verdict for own in session.history.submissions.of(GENES.name)] == ["passed"]


@pytest.mark.sweep
async def test_a_runaway_solution_gets_a_verdict_and_dies_with_the_server(session, path):
    sign = session.workspace.root / "running"
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, RUNAWAY.replace('"running"', repr(str(sign))))
        editor.save()
        assert await editor.diagnosed() == "too_slow"
        sign.unlink()
        editor.save()
        await editor.until(sign.exists)
        children = editor.children()
        await editor.kill_server()
        wait_for(lambda: all(is_gone(child.pid) for child in children))


async def test_an_exam_gives_the_verdict_alone(session, path):
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, WRONG)
        await editor.command("kata.runExamples")
        await editor.next("kata/ran")
        assert [own.code for own in editor.diagnostics] == ["example"]

        run_kata("practice", GENES.name, "--exam", "--detach")
        assert (await editor.next("kata/attempt")).running.isExam
        assert editor.diagnostics == []
        assert titles(await editor.lenses()) == ["Run examples", "Submit", "Give up"]

        editor.save(ONE_BUG)
        assert not (await editor.next("kata/ran")).passed
        assert session.history.attempts.running().submissions == 0
        editor.client.log_messages.clear()
        await editor.command("kata.submit")
        assert await editor.diagnosed() == "wrong"
        await editor.until(lambda: editor.client.log_messages)  # the diagnosis has ended
        [failure] = editor.diagnostics
        assert failure.message == "wrong answer\nYou will see the diagnosis when the attempt ends."
        assert "minMutation" not in editor.client.log_messages[0].message
        assert await editor.quick_fixes() == {}
        for name in ("kata.hint", "kata.applyFix", "kata.openReport"):
            await editor.command(name)
        assert editor.messages.count("Help is not available during your exam") == 3

        await editor.command("kata.giveUp")
        assert "return steps + 1" in editor.client.log_messages[-1].message
    [attempt] = session.history.attempts.every()
    assert (attempt.submissions, attempt.help_used) == (1, [])


@pytest.mark.sweep
async def test_with_no_run_only_the_one_submission_runs(session, path):
    begin_with_no_run(session)
    ran = session.workspace.root / "ran"
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, WRONG)
        assert titles(await editor.lenses()) == ["Submit (only once)", "Give up"]
        editor.save(f"open({str(ran)!r}, 'w')\n{WRONG}")
        await editor.command("kata.runExamples")
        await editor.until(lambda: "You cannot run code" in editor.messages)
        assert editor.messages.count("You cannot run code") == 1  # the save was silent
        assert not ran.exists()

        await editor.command("kata.submit")
        assert (await editor.next("kata/graded")).verdict == "wrong"
        await editor.until(lambda: "You did not solve" in editor.messages)
        assert ran.exists()
    assert session.history.attempts.running() is None


@pytest.mark.sweep
async def test_a_timed_attempt_from_the_timer_to_the_summary(session, path):
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, RIGHT)
        editor.type(RIGHT + "# not saved\n")
        await editor.command("kata.startTimer")
        assert "Save it first" in editor.messages
        editor.save()
        await editor.command("kata.startTimer")
        assert (await editor.next("kata/attempt")).running.seconds == 60 * GENES.target_minutes
        assert "NotImplementedError" in path.read_text("utf-8")

        editor.save(TWO_BUGS)
        await editor.next("kata/ran")
        assert editor.events == []  # the grading of the old code was dropped
        await editor.command("kata.submit")
        assert await editor.diagnosed() == "wrong"
        assert len({own.range.start.line for own in editor.diagnostics}) == 2

        assert "Apply the fix for both bugs (counts as help)" in await editor.quick_fixes()
        assert session.history.attempts.running().can_earn_mastery
        await editor.command("kata.applyFix")
        await editor.until(lambda: editor.text != TWO_BUGS)
        editor.save()
        await editor.command("kata.submit")
        assert await editor.diagnosed() == "passed"
        assert "No mastery, because of a hint" in editor.messages
    [attempt] = session.history.attempts.every()
    assert (attempt.outcome, attempt.submissions) == (AttemptOutcome.SOLVED, 2)


@pytest.mark.sweep
async def test_a_copy_is_graded_but_is_no_way_around_an_attempt(session):
    async with editor_in(session.workspace.root) as editor:
        editor.open(session.workspace.root / "elsewhere.py", RIGHT)
        assert not await editor.lenses()
        editor.open(session.workspace.katas_dir / "drafts" / "second_try.py", RIGHT)
        editor.save()
        assert await editor.diagnosed() == "passed"
        await editor.command("kata.openReport")
        await editor.until(lambda: editor.client.shown_documents)
        assert "second_try" in (session.workspace.state_dir / "report.html").read_text("utf-8")

        run_kata("practice", GENES.name, "--detach")
        editor.save()
        await editor.next("kata/ran")
        await editor.command("kata.submit")
        assert "is in another file" in editor.messages
    assert session.history.submissions.of(GENES.name) == []


@pytest.mark.sweep
async def test_cpp_gets_a_compiler_error_and_then_a_bug_with_its_fix(session):
    need("cpp")
    path = session.with_language("cpp").solution_path(GENES)
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, CPP_WITH_A_BUG.replace("frontier.pop()", "frontier.take()"))
        editor.save()
        assert await editor.diagnosed() == "not_loaded"
        assert [editor.text_at(own.range) for own in editor.diagnostics] == ["frontier.take();"]

        editor.save(CPP_WITH_A_BUG)
        assert await editor.diagnosed() == "wrong"
        assert editor.text_at(editor.diagnostics[0].range) == "1"
        editor.apply((await editor.quick_fixes())["Apply the fix"].edit)
        assert editor.text == CPP_WITH_A_BUG.replace("{start, 1}", "{start, 0}")


@pytest.mark.sweep
async def test_the_server_answers_while_start_timer_waits_for_a_toolchain(
    session, tmp_path, monkeypatch
):
    need("java")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty_cache"))
    path = session.with_language("java").solution_path(GENES)
    async with editor_in(session.workspace.root) as editor:
        editor.open(path, "class Solution {}")
        starting = asyncio.ensure_future(editor.command("kata.startTimer"))
        await editor.until(lambda: "setting up Java" in editor.messages)
        editor.open(path)  # which warms up the same toolchain
        assert "Start timer" in titles(await editor.lenses())
        await starting
        assert "Give up" in titles(await editor.lenses())


@pytest.mark.sweep
async def test_an_own_problem_is_graded_again_when_its_file_is_saved(session):
    problem = session.workspace.problems_dir / "twice.py"
    async with editor_in(session.workspace.root.parent) as editor:
        editor.open(problem, TWICE)
        editor.open(session.workspace.katas_dir / "twice.py", "def twice(n):\n    return n + n\n")
        editor.save()
        assert await editor.diagnosed() == "passed"
        editor.open(problem)
        editor.save(TWICE.replace("n * 2", "n * 3"))
        assert await editor.diagnosed() == "wrong"
        editor.save(TWICE.replace("n * 2", "n *"))
        await editor.until(lambda: "twice.py:7: error" in editor.messages)


@pytest.mark.sweep
def test_the_server_exits_quietly_when_its_input_closes():
    done = subprocess.run([*KATA, "lsp", "--stdio"], input=b"", capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
