"""The README's examples run, and the manual keeps in step with the code."""

import re
import shlex
import shutil

import pytest

from graders.cli.main import SECTIONS
from graders.resources import REFERENCE
from tests.kit import run_kata

ROOT = REFERENCE.parent
README = (ROOT / "README.md").read_text("utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


def test_the_first_command_prints_what_the_readme_shows(tmp_path):
    shutil.copytree(REFERENCE / "mistakes", tmp_path / "reference" / "mistakes")
    _, _, *arguments = shlex.split(blocks("sh")[0].splitlines()[0])
    done = run_kata(*arguments, cwd=tmp_path)
    assert done.returncode == 0
    assert blocks("text")[0] in done.stdout
    repair = run_kata("fix", arguments[1], cwd=tmp_path).stdout
    assert all(hunk in repair for hunk in blocks("diff")[0].split(" ...\n"))
    assert "visited-on-dequeue" in (tmp_path / "report.html").read_text("utf-8")


def test_the_tour_runs(tmp_path):
    folder = tmp_path
    for line in blocks("sh")[1].splitlines():
        command, _, after = line.partition("&& cd ")
        done = run_kata(*shlex.split(command, comments=True)[1:], cwd=folder)
        assert done.returncode == 0, (line, done.stderr)
        if after:
            folder /= after.split()[0]
        if "now write" in line:
            shutil.copy(REFERENCE / "word_ladder.py", folder / "katas")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.is_file(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_every_command_is_in_the_manual():
    commands = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for name in (name for names in SECTIONS.values() for name in names):
        assert re.search(rf"`(kata )?{name}\b", commands), name
