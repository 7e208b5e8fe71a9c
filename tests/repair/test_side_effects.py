"""A candidate fix has no side effects, whether it is being screened or verified."""

import os

import pytest

from graders.catalog import find_kata
from graders.languages.registry import prepare
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import CountSteps, Limits
from tests.kit import genes, save

pytestmark = pytest.mark.portable

KATA = find_kata("genetic_mutation")
EFFECTS = [
    "open(NEW, 'w')",
    "os.open(NEW, os.O_CREAT)",
    "os.mkdir(NEW)",
    "os.link(OLD, NEW)",
    "os.symlink(OLD, NEW)",
    "os.rename(OLD, NEW)",
    "os.remove(OLD)",
    "os.utime(OLD, (0, 0))",
    "import sqlite3; sqlite3.connect(NEW)",
    "os.system('exit')",
    "import subprocess; subprocess.run([sys.executable, '-V'])",
    "import multiprocessing as m; m.get_context('spawn').Process(target=int).start()",
    *(["os.mkfifo(NEW)", "os.fork()"] if os.name == "posix" else []),
]


def outcomes_as_a_candidate(sandbox, submission, text):
    """Return the outcomes of running the text as it is screened, verified and counted."""
    args, limits, candidate = KATA.first_example, Limits(30), submission.with_text(text)
    [outcomes] = sandbox.run_candidates(
        submission.program, [text], [(args, CountSteps(10**6))], limits, 1
    )
    with sandbox.running(candidate.program):
        outcomes += sandbox.run([args], limits)
    return outcomes + sandbox.clone(candidate.hooked_program()).run([args], limits)


def test_each_side_effect_is_refused(tmp_path):
    submission, old = prepare(save(tmp_path, genes()), KATA), save(tmp_path, "", "old")
    names = f"import os, sys\nOLD, NEW = {str(old)!r}, {str(tmp_path / 'new')!r}\n"
    with submission.sandbox(MachineSpeed()) as sandbox:
        for effect in EFFECTS:
            outcomes = outcomes_as_a_candidate(sandbox, submission, names + genes(effect))
            assert [outcome.error for outcome in outcomes] == ["PermissionError"] * 3, effect
    assert sorted(path.name for path in tmp_path.iterdir()) == ["old", "solution.py"]


def test_the_learners_code_can_write_to_its_log_but_a_candidate_cannot(tmp_path):
    log = tmp_path / "log"
    text = f"import logging\nlogging.basicConfig(filename={str(log)!r})\n"
    text += genes("logging.error('own')")
    submission = prepare(save(tmp_path, text), KATA)
    with submission.sandbox(MachineSpeed()) as sandbox:
        sandbox.run([KATA.first_example], Limits(30))
        outcomes_as_a_candidate(sandbox, submission, text.replace("own", "edited"))
    assert log.read_text().split() == ["ERROR:root:own"]
