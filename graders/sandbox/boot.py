"""Run as a script: becomes a worker, or the guardian that outlives a killed grader to clean up."""

import os
import sys

if __name__ == "__main__":
    # The script's folder gives way to the package's, which a learner's imports then never see.
    sys.path[0] = os.path.dirname(os.path.dirname(sys.path[0]))  # noqa: PTH120 - a faster start
    if sys.argv[1] == "worker":
        from graders.sandbox.worker import serve

        del sys.path[0]
        serve(has_time="early" in sys.argv)
    else:
        os.read(0, 1)  # only returns when the grader is gone
        import site

        site.main()
        from graders.sandbox.host import kill_marked

        kill_marked(sys.argv[2])
