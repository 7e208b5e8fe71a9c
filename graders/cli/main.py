"""The `kata` command group, and the one place where errors become exit statuses."""

import gc
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from graders import __version__
from graders.errors import KataError
from graders.report.streams import make_streams_safe, printable

BAD_USAGE, OUR_FAULT, INTERRUPTED = 2, 3, 130

# Each is a module of this package with a `command`, imported only when it runs.
SECTIONS = {
    "Solve": ["init", "list", "show", "grade", "watch"],
    "Get unstuck": ["hint", "fix", "trace", "explain", "solution", "reset", "saved"],
    "Train": ["practice", "quiz", "interview", "progress"],
    "More": ["ladder", "completion"],
}


class LazyGroup(click.Group):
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
        from difflib import get_close_matches

        guesses = get_close_matches(name.lower(), [*names, "help"], n=1)
        advice = f" Did you mean `kata {guesses[0]}`?" if guesses else ""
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
    """Practise word-ladder problems with a grader that names your mistake.

    With no command, says where you stand and what to run next.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("graders.cli.status").command)


def main() -> NoReturn:
    gc.set_threshold(100_000)  # start-up and the oracle make many objects, and next to no cycles
    make_streams_safe()
    try:
        status = kata.main(prog_name="kata", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        sys.exit(BAD_USAGE)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    except KataError as error:
        _fail(str(error), BAD_USAGE)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        cause = f"{error.strerror or error}{where}."
        _fail(f"{cause} Check the folder's permissions and free space, then try again.", BAD_USAGE)
    except Exception as error:
        if os.environ.get("KATA_DEBUG"):
            raise
        _fail(
            f"The kit itself failed ({type(error).__name__}: {error}). This is not your mistake. "
            "Run it again with KATA_DEBUG=1, and report what that prints.",
            OUR_FAULT,
        )
    finally:
        gc.freeze()  # or the interpreter searches everything for cycles once more as it exits
    sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str, status: int) -> NoReturn:
    print(f"kata: {printable(message)}", file=sys.stderr)
    sys.exit(status)
