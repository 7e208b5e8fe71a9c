"""The start of the `kata` command, and of `python -m graders`."""

import os
import sys


def main() -> None:
    try:
        if sys.argv[1:2] in (["grade"], ["fix"]):
            from graders.sandbox.process import warm_up

            warm_up()  # the workers boot while the rest is imported
        from graders.cli import main as cli

        cli.main()
    except KeyboardInterrupt:  # even while the first imports are still under way
        sys.exit(130)


if __name__ == "__main__":
    # `-m` puts the current folder first, where a learner's random.py would shadow the real one.
    if sys.path and sys.path[0] == os.getcwd():  # noqa: PTH109 - pathlib is not safe to import yet
        sys.path.pop(0)
    main()
