"""The VS Code task that `kata init` writes, and the extension's manifest."""

import json
import re

from graders.lsp.commands import APPLY_FIX, COMMANDS
from graders.lsp.wording import plain_text
from graders.record import Finding, LineNote, Severity
from graders.resources import REFERENCE
from graders.terminal.finding import print_finding
from tests.practice.rig import run
from tests.practice.rig import session as session  # the fixture


def test_the_tasks_matchers_read_the_findings_that_the_terminal_prints(session):
    run(session, "init", "new")
    tasks = json.loads((session.workspace.root / "new/.vscode/tasks.json").read_text("utf-8"))
    patterns = [matcher["pattern"] for matcher in tasks["tasks"][0]["problemMatcher"]]

    def matched(*lines):
        finding = Finding("an-id", Severity.ERROR, "`a[0]`: wrong", "x: error: y", "", lines)
        text = plain_text(lambda console: print_finding(console, finding, "katas/a.py", "a\nb"))
        matches = (re.match(own["regexp"], line) for own in patterns for line in text.splitlines())
        return [match.groups() for match in matches if match]

    assert matched(LineNote(2, "here")) == [("katas/a.py", "2", "error", "`a[0]`: wrong", "an-id")]
    assert matched() == [("katas/a.py", "error", "`a[0]`: wrong", "an-id")]


def test_init_leaves_an_old_workspace_and_a_learners_own_tasks_alone(session):
    own = session.workspace.root / "new" / ".vscode" / "tasks.json"
    own.parent.mkdir(parents=True)
    own.write_text("{}")
    run(session, "init", "new")
    run(session, "init")
    assert own.read_text() == "{}"
    assert not (session.workspace.root / ".vscode").exists()


def test_the_extension_needs_trust_and_lists_the_servers_commands():
    manifest = json.loads((REFERENCE.parent / "editors/vscode/package.json").read_text("utf-8"))
    listed = {entry["command"] for entry in manifest["contributes"]["commands"]}
    assert listed >= set(COMMANDS) - {APPLY_FIX}
    assert manifest["capabilities"]["untrustedWorkspaces"]["supported"] is False
