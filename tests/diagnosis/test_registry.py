import pkgutil

import pytest

from graders.diagnosis import checks, registry
from graders.diagnosis.checks.base import PASSED, WRONG, check
from graders.record import Verdict
from tests.kit import genes, grade_text, ids


def silent_check(id, on=WRONG, **rules):
    return check(id, on=on, **rules)(lambda context, kata: None)


def running_order(*listed):
    return [ordered.id for ordered in registry.in_running_order(listed)]


def test_every_module_of_checks_is_listed():
    files = {module.name for module in pkgutil.iter_modules(checks.__path__)} - {"base"}
    assert sorted(files) == sorted(registry.MODULES)


def test_a_pass_gets_all_of_its_checks_in_running_order_from_the_few_modules_that_it_imports():
    expected = [own for own in registry.all_checks() if Verdict.PASSED in own.verdicts]
    assert registry.checks_for(Verdict.PASSED) == expected


def test_a_check_runs_after_those_that_it_yields_to_and_the_rest_keep_their_order():
    assert running_order(
        silent_check("first"),
        silent_check("symptom", yields_to=["cause"]),
        silent_check("unrelated"),
        silent_check("cause", explained_by=["root"]),
        silent_check("root"),
    ) == ["first", "root", "cause", "symptom", "unrelated"]


def test_a_check_yields_only_on_a_shared_verdict():
    error, note = silent_check("error", yields_to=["note"]), silent_check("note", on=PASSED)
    assert running_order(error, note) == ["error", "note"]


@pytest.mark.parametrize("rule", ["yields_to", "explained_by"])
def test_an_unknown_id_is_an_error(rule):
    with pytest.raises(ValueError, match="symptom yields to an unknown check: typo"):
        running_order(silent_check("symptom", **{rule: ["typo"]}))


def test_a_cycle_is_an_error():
    with pytest.raises(ValueError, match=r"in a cycle: b -> c -> b$"):
        running_order(
            silent_check("a", yields_to=["b"]),
            silent_check("b", yields_to=["c"]),
            silent_check("c", explained_by=["b"]),
        )


@pytest.fixture
def broken_check(monkeypatch):
    @check("broken", on=list(Verdict))
    def broken(context, kata):
        raise LookupError("a bug in a check")

    real_checks = registry.all_checks()
    monkeypatch.setattr(registry, "checks_for", lambda verdict: [broken, *real_checks])


def test_a_bug_in_a_check_fails_the_tests(tmp_path, broken_check):
    with pytest.raises(LookupError, match="a bug in a check"):
        grade_text(tmp_path, genes())


def test_a_bug_in_a_check_does_not_change_what_a_learner_sees(tmp_path, broken_check, monkeypatch):
    monkeypatch.delenv("KATA_DEBUG")
    result = grade_text(tmp_path, genes().replace("(start, 0)", "(start, 1)"))
    assert (result.verdict, ids(result)) == (Verdict.WRONG, ["off-by-one"])
