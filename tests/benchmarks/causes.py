"""How often the first finding gives the line to change, and how often an innocent one.

python tests/benchmarks/causes.py [--verbose] [--only TEXT] FOLDER...

A folder is one of tests/solutions, or any other with a labels.tsv whose `line` column lists every
line at which the mistake can fairly be mended. Each repair is graded again, as a file of its own.
"""

import argparse
import gc
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from graders.grading.grader import grade
from tests.kit import grade_text, labelled

HIT, INNOCENT, NO_LINE = "the line to change", "an innocent line", "no line"


def judged(row, result):
    line = result.findings[0].line if result.findings else None
    if line is None:
        return NO_LINE
    return HIT if str(line) in row["line"].split("|") else INNOCENT


def holds(repair):
    with tempfile.TemporaryDirectory() as folder:
        return grade_text(Path(folder), repair.source, seed=7, repair=False).passes(strict=True)


def describe(row, result):
    print(f"      label: line {row['line']}. {row.get('slip', '')}")
    for finding in result.findings[:2]:
        print(f"      {finding.id}: {finding.message}")
    for line in result.repair.diff.splitlines()[2:] if result.repair else ():
        if line[0] in "+-":
            print(f"      {line}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--verbose", action="store_true", help="describe each miss")
    parser.add_argument("--only", nargs="+", default=[""], help="parts of file names")
    parser.add_argument("--no-regrading", action="store_true")
    options = parser.parse_args()
    gc.set_threshold(100_000)
    for folder in options.folders:
        tally, times = Counter(), []
        for row in labelled(folder):
            if not any(part in row["file"] for part in options.only):
                continue
            started = time.perf_counter()
            result = grade(row["path"])
            times.append(time.perf_counter() - started)
            tally[outcome := judged(row, result)] += 1
            tally["repaired"] += result.repair is not None
            if result.repair and not options.no_regrading:
                tally["repairs that fail on another seed"] += not holds(result.repair)
            if options.verbose:
                first = [(it.id, it.lesson, it.line) for it in result.findings[:1]]
                print(f"{times[-1]:4.1f} s  {outcome}: {row['file']} {first}", flush=True)
                if outcome != HIT or options.only != [""]:
                    describe(row, result)
        print(f"{folder}: {len(times)} files, median {median(times):.1f} s: {dict(tally)}")


if __name__ == "__main__":
    main()
