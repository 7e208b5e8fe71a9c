"""Run as a script: becomes a worker."""

import os
import sys

if __name__ == "__main__":
    # The script's folder gives way to the package's, which a learner's imports then never see.
    for _ in ("python", "languages", "graders"):
        sys.path[0] = os.path.dirname(sys.path[0])  # noqa: PTH120 - a faster start
    from graders.languages.python.worker import serve

    del sys.path[0]
    serve(has_time="early" in sys.argv)
