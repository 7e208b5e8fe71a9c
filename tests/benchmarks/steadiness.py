"""Does one file get one result while every core is kept busy twice over?

python tests/benchmarks/steadiness.py [--times 5] [--at-once 3] [--only TEXT...]

Each slow example, each reference and a failure that takes long to shrink is graded once on the
quiet machine, and then again and again under load.
"""

import argparse
import gc
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from graders.grading.grader import grade
from graders.record import Verdict
from graders.resources import REFERENCE
from graders.topics.mistakes import all_mistakes
from tests.kit import SOLUTIONS, labelled

# It ends by itself if this script is killed.
SPIN = "import os; parent = os.getppid()\nwhile os.getppid() == parent: sum(range(10**6))"


def essence(path):
    gc.set_threshold(100_000)
    result = grade(path)
    findings = [(it.id, it.line) for it in result.findings]
    return result.verdict.value, findings, result.counterexample and result.counterexample.args


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=5)
    parser.add_argument("--at-once", type=int, default=3, help="gradings, on top of that load")
    parser.add_argument("--only", nargs="+", default=[""], help="parts of file names")
    options = parser.parse_args()
    paths = [it.path for it in all_mistakes() if it.verdict is Verdict.TOO_SLOW]
    paths += [row["path"] for row in labelled("specimens") if row["verdict"] == "too_slow"]
    paths += [SOLUTIONS / "verdicts" / "seen_cap.py"]
    paths += sorted([*REFERENCE.glob("*.py"), *REFERENCE.glob("approaches/*.py")])
    quiet = {it: essence(it) for it in paths if any(part in it.name for part in options.only)}

    spinners = [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(2 * os.cpu_count())]
    changed = 0
    try:
        with ProcessPoolExecutor(options.at_once, get_context("spawn")) as pool:
            results = {it: pool.map(essence, [it] * options.times) for it in quiet}
            for path, expected in quiet.items():
                others = [it for it in results[path] if it != expected]
                print(f"{path.stem:45} {expected[0]}: {len(others)} changed", flush=True)
                for other in others:
                    print(f"    {expected!s:.300}\n -> {other!s:.300}")
                changed += len(others)
    finally:
        for spinner in spinners:
            spinner.kill()
    print(f"{changed} of {len(quiet) * options.times} results changed under load.")
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
