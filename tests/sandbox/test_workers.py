"""The clones of a sandbox share its workers, and a running call can be paused or stopped."""

import time

import pytest

from graders.catalog import find_kata
from graders.errors import Cancelled
from graders.languages.registry import prepare
from graders.sandbox import host
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import Ending, Limits
from tests.kit import genes, is_gone, save, wait_for

pytestmark = pytest.mark.portable

KATA = find_kata("genetic_mutation")
OWN_PID = "import os\nreturn os.getpid()"


def sandbox_of(folder, code, name="solution.py"):
    return prepare(save(folder, genes(code), name), KATA).sandbox(MachineSpeed())


def answer(sandbox):
    [outcome] = sandbox.run([KATA.first_example], Limits(30))
    assert outcome.returned
    return outcome.value


def test_clones_share_a_worker_which_ends_with_their_sandbox(tmp_path):
    with sandbox_of(tmp_path, OWN_PID) as sandbox:
        own = answer(sandbox)
        [borrowed] = {answer(sandbox.clone()) for _ in range(3)}
        assert answer(sandbox) == own != borrowed
    wait_for(lambda: is_gone(own) and is_gone(borrowed))


def test_another_file_never_gets_that_worker(tmp_path):
    with sandbox_of(tmp_path, OWN_PID) as one, sandbox_of(tmp_path, OWN_PID, "other.py") as other:
        assert answer(one.clone()) != answer(other.clone())


def test_a_worker_that_started_a_thread_is_not_reused(tmp_path):
    code = "import threading\nthreading.Thread(target=time.sleep, args=(60,)).start()\n" + OWN_PID
    with sandbox_of(tmp_path, code) as sandbox:
        assert answer(sandbox.clone()) != answer(sandbox.clone())


def test_a_reused_worker_keeps_nothing_of_the_file_or_of_a_module_beside_it(tmp_path):
    save(tmp_path, "calls = []", "beside.py")
    code = "import beside\nbeside.calls.append(1)\nreturn len(beside.calls)"
    with sandbox_of(tmp_path, code) as sandbox:
        assert [answer(sandbox), answer(sandbox)] == [1, 2]
        assert [answer(sandbox.clone()), answer(sandbox.clone())] == [1, 1]


@pytest.mark.parametrize("portable", ["", "1"])
def test_a_call_is_paused_only_if_its_memory_is_not_capped(portable, monkeypatch, tmp_path):
    """The pause counts toward none of its limits.

    It is seen by what the call does, because Wine does not list a suspended process as stopped.
    """
    monkeypatch.setenv("KATA_PORTABLE", portable)
    started, go, done = (tmp_path / name for name in ("started", "go", "done"))
    code = f"""
        import os
        os.mkdir({str(started)!r})
        while not os.path.exists({str(go)!r}):
            pass
        os.mkdir({str(done)!r})
    """
    limits = Limits(30, idle_seconds=0.2)

    def take_a_long_time(_seconds):
        if started.exists() and not go.exists():
            with sandbox.unmonitored():
                time.sleep(2 * limits.idle_seconds)
                go.touch()
                time.sleep(3 * limits.idle_seconds)
                if host.is_linux():
                    wait_for(done.exists)
                else:
                    assert not done.exists()
        return False

    with sandbox_of(tmp_path, code) as sandbox:
        [outcome] = sandbox.run([KATA.first_example], limits, should_stop=take_a_long_time)
    assert outcome.ending is Ending.RETURNED


@pytest.mark.skipif(not host.is_linux(), reason="elsewhere the call would be paused")
def test_a_call_that_finishes_while_it_is_being_judged_keeps_its_answer(tmp_path):
    go = tmp_path / "go"
    code = f"import os\nwhile not os.path.exists({str(go)!r}): pass\nreturn 7"

    def stop_too_late(_seconds):
        go.touch()
        wait_for(lambda: sandbox._worker._pipe._poll.poll(0))  # its answer has arrived
        return True

    with sandbox_of(tmp_path, code) as sandbox:
        [outcome] = sandbox.run([KATA.first_example], Limits(30), should_stop=stop_too_late)
    assert outcome.value == 7


def test_an_interrupted_call_leaves_no_stale_answer_for_the_next(tmp_path):
    def cancel(_seconds):
        raise Cancelled

    with sandbox_of(tmp_path, "time.sleep(0.3 if start else 0)\nreturn start") as sandbox:
        with pytest.raises(Cancelled):
            sandbox.run([("first", "", [])], Limits(30), should_stop=cancel)
        assert [outcome.value for outcome in sandbox.run([("", "", [])], Limits(30))] == [""]
