"""Do verdicts hold while every core is kept busy twice over, and as many gradings run at once?

python tests/benchmarks/steadiness.py [--times 50] [--slow-times 5]
"""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from graders.grading.grader import grade
from graders.record import Verdict
from graders.resources import REFERENCE
from tests.kit import labelled

# It ends by itself if this script is killed.
SPIN = "import os; parent = os.getppid()\nwhile os.getppid() == parent: sum(range(10**6))"


def grade_on(path, seed):
    return grade(path, seed=seed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=50)
    parser.add_argument("--slow-times", type=int, default=5)
    options = parser.parse_args()
    right = sorted([*REFERENCE.glob("*.py"), *REFERENCE.glob("approaches/*.py")])
    rows = labelled("specimens") + labelled("accepted")
    slow = [row["path"] for row in rows if row["verdict"] == "too_slow"]
    plan = [(path, Verdict.PASSED, options.times) for path in right]
    plan += [(path, Verdict.TOO_SLOW, options.slow_times) for path in slow]

    spinners = [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(2 * os.cpu_count())]
    unsteady = 0
    graders = ProcessPoolExecutor(2 * os.cpu_count(), mp_context=get_context("spawn"))
    try:
        for path, verdict, times in plan:
            started = time.perf_counter()
            results = list(graders.map(grade_on, [path] * times, range(times)))
            held = sum(result.verdict is verdict for result in results)
            shares = [c.seconds / c.limit for result in results for c in result.cases]
            print(
                f"{path.stem:45} {verdict.value} {held}/{times}, at most "
                f"{max(shares, default=0):.0%} of a limit ({time.perf_counter() - started:.0f} s)",
                flush=True,
            )
            unsteady += times - held
    finally:
        for spinner in spinners:
            spinner.kill()
        graders.shutdown(cancel_futures=True)
    print(f"{unsteady} of {sum(times for *_, times in plan)} verdicts changed under load.")
    return 1 if unsteady else 0


if __name__ == "__main__":
    sys.exit(main())
