"""The start of the `kata` command, and of `python -m graders`."""

import gc
import os
import sys


def main() -> None:
    gc.set_threshold(100_000)  # start-up and the oracle make many objects, and next to no cycles
    sys.setswitchinterval(0.0002)  # a worker's answer must not wait for a thread that imports
    try:
        from graders.cli.exits import exit_after

        exit_after(_run)
    except KeyboardInterrupt:  # even while the first imports are still under way
        sys.exit(130)


def _run() -> int:
    name, *arguments = sys.argv[1:] or [""]
    if name in ("grade", "fix"):
        from graders.languages.python.runtime import PYTHON

        PYTHON.warm_up(1)  # it boots on the other core, while the rest is imported
    targets = [it for it in arguments if it != "--json"]
    # Importing click takes a tenth of a grading. On Windows it is needed to expand wildcards.
    if name == "grade" and os.name != "nt" and not any(it.startswith("-") for it in targets):
        from graders.cli.grading import Options, grade_targets
        from graders.practice.clock import Clock

        return grade_targets(targets, Options(as_json=targets != arguments), Clock())
    from graders.cli.main import run

    return run()


if __name__ == "__main__":
    # `-m` puts the current folder first, where a learner's random.py would shadow the real one.
    if sys.path and sys.path[0] == os.getcwd():  # noqa: PTH109 - pathlib is not safe to import yet
        sys.path.pop(0)
    main()
