"""The `kata` command group."""

import io
from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

from graders import __version__
from graders.cli.backup_check import check_backups
from graders.cli.exits import BAD_USAGE, INTERRUPTED
from graders.practice.own_problems import use_own_problems
from graders.terminal.console import say

# Each name is a module of this package that defines `command`.
SECTIONS = {
    "Solve": ["init", "new", "list", "show", "run", "grade", "watch"],
    "Get unstuck": ["hint", "fix", "trace", "explain", "solution", "reset", "saved"],
    "Practice": ["plan", "practice", "quiz", "interview", "progress", "log", "note"],
    "More": ["import", "ladder", "lsp", "doctor", "completion"],
}
# What to suggest for the command names that other judges and tools use.
OTHER_NAMES = {
    "test": "`kata run KATA` runs the examples and your own cases. `kata grade KATA` submits.",
    "submit": "`kata grade KATA` submits your code to the hidden tests.",
    "check": "`kata grade KATA` runs the hidden tests.",
    "debug": "`kata run KATA --debug` runs your code so that breakpoint() works.",
    "mock": "`kata interview` starts a mock interview.",
    "history": "`kata log KATA` lists your past submissions.",
    "restore": "`kata import` restores your history. `kata saved` restores your code.",
    "add": "`kata new NAME` adds a problem of your own.",
    "today": "`kata` with no command shows today's tasks.",
}
# `grade` does this check itself, to include the workspaces of its files.
_WITHOUT_BACKUP_CHECK = ("grade", "import", "ladder", "doctor", "completion")


class LazyGroup(click.Group):
    """A command group that imports a command only when it is needed, and suggests near misses."""

    def main(self, *args: Any, **options: Any) -> Any:
        use_own_problems()  # here, because tab completion runs no command
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in SECTIONS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"graders.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, names = args[0], self.list_commands(ctx)
        if name in names or name.startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        if name == "help":
            if args[1:]:
                return self.resolve_command(ctx, [args[1], "--help"])
            click.echo(ctx.get_help())
            ctx.exit()
        guesses = get_close_matches(name.lower(), [*names, "help"], n=1)
        advice = f" Did you mean `kata {guesses[0]}`?" if guesses else ""
        advice = f"\n{OTHER_NAMES[name.lower()]}" if name.lower() in OTHER_NAMES else advice
        raise click.UsageError(f"No such command {name!r}.{advice}", ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for section, names in SECTIONS.items():
            rows = [
                (name.ljust(10), command.get_short_help_str(64))
                for name in names
                if (command := self.get_command(ctx, name))
            ]
            with formatter.section(section):
                formatter.write_dl(rows)


@click.group(
    "kata",
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="kata")
@click.pass_context
def kata(ctx: click.Context) -> None:
    """Practice graph interview problems with a grader that names your bug.

    With no command, shows today's tasks.
    """
    if ctx.invoked_subcommand not in _WITHOUT_BACKUP_CHECK:
        check_backups()
    if ctx.invoked_subcommand is None:
        import_module("graders.cli.home").show_home()


def run() -> int:
    """Run the command line, and return the exit code."""
    try:
        status = kata.main(prog_name="kata", standalone_mode=False)
    except click.ClickException as error:
        message = io.StringIO()
        error.show(message)
        say(message.getvalue().rstrip(), stderr=True)  # click would not wrap it
        return BAD_USAGE
    except click.Abort:
        return INTERRUPTED
    return status if isinstance(status, int) else 0
