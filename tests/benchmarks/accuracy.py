"""Grades the labelled solutions on several seeds, and says where a result departs from its label.

python tests/benchmarks/accuracy.py [--seeds 10] [FOLDER...]      folders of tests/solutions
"""

import argparse
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from graders.grading.grader import grade
from tests.kit import SOLUTIONS, labelled, mismatch


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    every = sorted(it.parent.name for it in SOLUTIONS.glob("*/labels.tsv"))
    parser.add_argument("folders", nargs="*", default=every)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    misses = 0
    for folder in options.folders:
        rows, missed, slowest = labelled(folder), 0, (0, "")
        for row in rows:
            for seed in range(options.seeds):
                started = time.perf_counter()
                result = grade(row["path"], seed=seed)
                slowest = max(slowest, (time.perf_counter() - started, row["file"]))
                if problem := mismatch(row, result):
                    print(f"  {row['file']}, seed {seed}: {problem}", flush=True)
                    missed += 1
        gradings = len(rows) * options.seeds
        print(f"{folder}: {gradings - missed} of {gradings} gradings match their labels.", end=" ")
        print(f"Slowest: {slowest[0]:.1f} s, {slowest[1]}", flush=True)
        misses += missed
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
