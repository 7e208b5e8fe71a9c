"""`kata init`: creates a workspace."""

import os
from pathlib import Path

import click

import graders
from graders.catalog import all_katas
from graders.cli.session import chosen_language, language_option
from graders.errors import KataError
from graders.files import write_atomically
from graders.languages.names import DEFAULT, language_id
from graders.languages.registry import language, language_of
from graders.practice.workspace import Workspace, find_workspace, relative_path
from graders.resources import TEMPLATES
from graders.terminal.console import say
from graders.text import plural, series, shell_quoted


@click.command("init")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@language_option
def command(folder: Path | None) -> None:
    """Create a workspace, with a stub for each kata.

    The stubs go in DIR/katas/, where each language other than Python has its own folder. DIR is the
    current folder by default. It also gets a conftest.py for pytest and, if it is a new workspace,
    a VS Code task.

    Your files are never overwritten. Run this again to restore a deleted stub, to add a language,
    or to get the new katas after an upgrade.

    \b
    Example:
      kata init ladders --language java
    """
    workspace = Workspace(folder or _default_root(), chosen_language())
    for path in (workspace.root, workspace.katas_dir):
        if path.exists() and not path.is_dir():
            raise KataError(f"{path} is a file, not a folder.", "Choose another: `kata init DIR`.")
    is_new = not workspace.katas_dir.exists()
    missing = [kata for kata in all_katas() if not workspace.solution_paths(kata)]
    # The newest stub can set the usual language, so that language is written last.
    ids = [workspace.language] if workspace.language else workspace.languages()
    stubs = {
        workspace.with_language(id).solution_path(kata): kata for id in ids for kata in missing
    }
    stubs = {path: kata for path, kata in stubs.items() if not os.path.lexists(path)}
    for path, kata in stubs.items():
        write_atomically(path, language_of(path).stub(kata))
    for kata in all_katas():
        for path in workspace.solution_paths(kata):
            workspace.add_editor_files(path, kata)
    _set_up_pytest(workspace)
    if is_new and not os.path.lexists(tasks := workspace.root / ".vscode" / "tasks.json"):
        write_atomically(tasks, (TEMPLATES / "vscode_tasks.json").read_bytes())

    paths = {kata: workspace.solution_path(kata) for kata in all_katas()}
    present = len(paths) - len(set(stubs.values()))
    where = workspace.katas_dir
    if stubs:
        say(f"Wrote {plural(len(stubs), 'stub')} in {where}.")
    if present:
        say(f"Left the files of the {plural(present, 'kata')} already in {where} untouched.")
    python_only = [
        kata.name for kata, path in paths.items() if language_id(path) != workspace.language
    ]
    if workspace.language and python_only:
        say(f"{series(python_only)} are available only in Python.")
    if workspace.language not in (None, usual := workspace.with_language(None).usual_language()):
        say(
            f"Your work so far is in {language(usual).name}, so commands still "
            f"use those files. To switch, edit a new stub, or add --language {workspace.language}."
        )
    say("\nNext:")
    if workspace.language not in (None, DEFAULT):
        say("  kata doctor  # check that the compiler or runtime is installed")
    if folder and folder.resolve() != Path.cwd():
        say(f"  cd {shell_quoted(str(folder))}")
    say("  kata         # show today's tasks")


def _set_up_pytest(workspace: Workspace) -> None:
    """Write conftest.py, and record where the kit is installed so that it can load the plugin."""
    if not os.path.lexists(conftest := workspace.root / "conftest.py"):
        write_atomically(conftest, (TEMPLATES / "conftest.py.txt").read_bytes())
    folders = dict.fromkeys(Path(package.__path__[0]).parent for package in (graders, click))
    note = workspace.make_state_dir() / "kit-folders.txt"
    write_atomically(note, "".join(f"{folder}\n" for folder in folders))


def _default_root() -> Path:
    """Return the current folder, or the workspace if this is inside its katas/ folder."""
    workspace = find_workspace()
    if (
        workspace
        and Path.cwd().is_relative_to(workspace.katas_dir)
        and any(map(workspace.solution_paths, all_katas()))
    ):
        return relative_path(workspace.root)
    return Path()
