"""`python -m graders` is the `kata` command."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the current folder first, where a learner's random.py would shadow the real one.
    if sys.path and sys.path[0] == os.getcwd():  # noqa: PTH109 - pathlib is not safe to import yet
        sys.path.pop(0)

    from graders.cli.main import main

    main()
