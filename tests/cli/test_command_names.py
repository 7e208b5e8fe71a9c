import pytest
from click.testing import CliRunner

from graders.cli.main import kata


def run(*args):
    return CliRunner().invoke(kata, args)


@pytest.mark.parametrize("subject", [(), ("grade",)])
def test_help_is_a_command_too(subject):
    outcome = run("help", *subject)
    assert (outcome.exit_code, outcome.output) == (0, run(*subject, "--help").output)


def test_only_a_near_miss_gets_a_suggestion():
    near, far = run("grad"), run("zzz")
    assert (near.exit_code, far.exit_code) == (2, 2)
    assert "Did you mean `kata grade`?" in near.output
    assert "Did you mean" not in far.output
