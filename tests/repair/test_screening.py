"""Screening gives the same results, at the same cost, on one core and on two."""

import pytest

from graders.catalog import find_kata
from graders.languages.registry import prepare
from graders.repair.edit import Edit, Splice
from graders.repair.kinds import EditKind
from graders.repair.screening import BudgetedTest, CandidateRunner
from graders.sandbox.calibration import MachineSpeed
from graders.sandbox.messages import Limits
from tests.kit import genes, save

KATA = find_kata("genetic_mutation")
[CASE] = [case for case in KATA.cases() if case.name == "tiny random graphs"]
TESTS = [BudgetedTest(solved, 3_000) for solved in KATA.solved_inputs(CASE, 0)[:21]]
CANDIDATES = {
    "correct": genes(),
    "sometimes crashes": genes("assert len(bank) % 3"),
    "sometimes endless": genes("while len(bank) % 3 == 1:\n    steps = 0"),
    "endless": genes("while True:\n    steps = 0"),
    "does not load": genes("return ("),
}


@pytest.mark.parametrize("max_runaways", [1, 3])
def test_splitting_candidates_over_two_cores_changes_nothing(max_runaways, tmp_path):
    submission = prepare(save(tmp_path, genes()), KATA)
    edits = tuple(
        Edit(EditKind.TERM, 1, (Splice(0, len(genes()), text),), (1,), name)
        for name, text in CANDIDATES.items()
    )
    candidates = [(edit,) for edit in edits]

    def screen(*sandboxes):
        runner = CandidateRunner(submission, sandboxes, Limits(30))
        runner.prepare((), edits)
        results = [
            [(run.args, run.status, run.value) for run in runs.values()]
            for runs in runner.run(candidates, TESTS, max_runaways=max_runaways)
        ]
        return results, runner.spent

    with submission.sandbox(MachineSpeed()) as sandbox:
        results, spent = screen(sandbox)
        assert screen(sandbox, sandbox.clone()) == (results, spent)
    correct, _, sometimes_endless, endless, _ = map(len, results)
    assert max_runaways == endless < sometimes_endless < correct == len(TESTS)
